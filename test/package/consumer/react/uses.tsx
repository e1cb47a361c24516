// Never run: tsc must accept each line, but for those marked.
import { createRef } from 'react';

export const uses = [
  <arrow-escape size={5} className="wide" ref={(game) => void game?.undo()} />,
  <asteroid-dodger autoplay ongame-end={({ detail }) => detail.score.toFixed()} />,
  <bounce-ball level={2} style={{ height: 400 }} />,
  <number-link shareUrl="https://example.com/" />,
  <number-nexus mode="timed" settings={{ taught: true }} />,
  <zig-zag ongame-dialog={({ detail }) => detail.open} ref={(game) => void game?.closeDialog()}>
    <p slot="help" />
  </zig-zag>,
  <pixel-bazooka theme="wooden">
    <a slot="home" href="/" />
  </pixel-bazooka>,
  // @ts-expect-error A level is a number.
  <zig-zag level="three" />,
  // @ts-expect-error There is no such theme.
  <zig-zag theme="pink" />,
  // @ts-expect-error The score is read-only.
  <zig-zag score={1} />,
  // @ts-expect-error That belongs to another event.
  <zig-zag ongame-score={({ detail }) => detail.stars} />,
  // @ts-expect-error It is another element.
  <zig-zag ref={createRef<HTMLInputElement>()} />,
  // @ts-expect-error There is no such game.
  <zag-zig />,
];
