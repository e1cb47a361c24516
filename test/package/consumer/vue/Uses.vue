<!-- Never run: vue-tsc must accept each line, but for those marked. -->
<template>
  <arrow-escape :size="5" class="wide" />
  <asteroid-dodger autoplay @game-end="({ detail }) => detail.score.toFixed()" />
  <bounce-ball :level="2" :style="{ height: '400px' }" />
  <number-link share-url="https://example.com/" />
  <number-nexus mode="timed" :settings="{ taught: true }" />
  <zig-zag @game-dialog="({ detail }) => detail.open" />
  <pixel-bazooka theme="wooden" />
  <!-- @vue-expect-error A level is a number. -->
  <zig-zag level="three" />
  <!-- @vue-expect-error There is no such theme. -->
  <zig-zag theme="pink" />
  <!-- @vue-expect-error The score is read-only. -->
  <zig-zag :score="1" />
  <!-- @vue-expect-error That belongs to another event. -->
  <zig-zag @game-score="({ detail }) => detail.stars" />
  <!-- @vue-expect-error There is no such game. -->
  <zag-zig />
</template>
