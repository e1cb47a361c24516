import type { Shelf } from '../../../element/shelf.ts';
import { BACKGROUNDS } from '../view/art/backdrops.ts';
import { drawBubble } from '../view/art/bubble.ts';
import { materials } from '../view/art/materials.ts';
import { swatchOf } from '../view/art/palette.ts';
import { lookLoaders } from './loaders.ts';
import { lookSettings } from './setting.ts';

const BUBBLES = [
  { x: 52, y: 54, radius: 31, value: 2 },
  { x: 232, y: 50, radius: 33, value: 8 },
  { x: 140, y: 100, radius: 48, value: 32 },
  { x: 56, y: 158, radius: 36, value: 128 },
  { x: 226, y: 156, radius: 35, value: 4 },
];

const shelf: Shelf = {
  key: 'bubbleSet',
  setting: lookSettings.bubbleSet,
  loaders: lookLoaders.bubbleSet,
  sample: {
    materials,
    world: () => ({ width: 280, height: 210 }),
    backdrop: () => Object.values(BACKGROUNDS)[0],
    draw(batch, _camera, { time }) {
      for (const bubble of BUBBLES) {
        const y = bubble.y + 3 * Math.sin(time + bubble.x);
        drawBubble(batch, { ...bubble, y, alpha: 1, highlight: 0 }, swatchOf('cosmic', bubble.value), time);
      }
      return true;
    },
  },
};

export const shelves: Shelf[] = [shelf];
