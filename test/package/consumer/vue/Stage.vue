<script setup lang="ts">
import { hear, type Scene } from '../scene.ts';

defineProps<{ scene?: Scene }>();
</script>

<template>
  <template v-for="key in scene?.order" :key>
    <component
      :is="scene!.tag"
      v-if="key === 'game'"
      v-bind="scene!.props"
      muted
      @game-status="hear"
      @game-hint="hear"
      @game-error="hear"
    />
    <p v-else />
  </template>
</template>
