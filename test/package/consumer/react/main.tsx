import 'pocket-arcade/react';
import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import '../games.ts';
import { hear, type Scene } from '../scene.ts';

function Stage({ tag: Game, props, order }: Scene) {
  return order.map((key) =>
    key === 'game' ? (
      <Game key={key} {...props} muted ongame-status={hear} ongame-hint={hear} ongame-error={hear} />
    ) : (
      <p key={key} />
    ),
  );
}

const root = createRoot(document.querySelector('#root')!);
globalThis.show = (scene) =>
  flushSync(() => root.render(<StrictMode>{scene && <Stage {...scene} />}</StrictMode>));
