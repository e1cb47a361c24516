import type { Shelf } from '../../../element/shelf.ts';
import type { Backdrop } from '../../../render/backdrop.ts';
import { drawFrame } from '../../../render/pixels/frames.ts';
import { atlas, METAL, PALETTE } from '../view/art/palette.ts';
import { shipOf } from '../view/art/ship.ts';
import { lookLoaders } from './loaders.ts';
import { lookSettings } from './setting.ts';

const WORLD = { width: 44, height: 33 };
const STARS = 18;

const nebula: Backdrop = {
  density: WORLD.height,
  glsl: /* glsl */ `vec3 scenery(vec2 p) { return mix(vec3(.04, .035, .125), vec3(.2, .13, .42), floor(fbm(p * 2.5 + 4.) * (p.y + .9) * 6.) / 6.); }`,
};

const shelf: Shelf = {
  key: 'ship',
  setting: lookSettings.ship,
  loaders: lookLoaders.ship,
  sample: {
    atlas,
    world: () => WORLD,
    backdrop: () => nebula,
    draw(batch, _camera, frame) {
      const { time } = frame;
      const { hull, flames, glow } = shipOf(frame);
      for (let star = 0; star < STARS; star++) {
        const near = 1 + (star % 3);
        const y = (star * star * 7.3 + time * near * 8) % WORLD.height;
        batch.box(((star * 0.618) % 1) * WORLD.width, y, 0.6, 0.6 * near).tint(PALETTE[METAL], near / 4);
      }
      const [x, y] = [WORLD.width / 2 + 5 * Math.sin(time * 1.3), 13];
      batch
        .glow(x, y + 10, 12)
        .tint(glow, 0.5)
        .additive();
      drawFrame(batch, flames[Math.floor(time * 8 + 1) % flames.length], x, y + 11.5);
      drawFrame(batch, hull, x, y);
      return true;
    },
  },
};

export const shelves: Shelf[] = [shelf];
