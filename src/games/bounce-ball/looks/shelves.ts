import type { Shelf } from '../../../element/shelf.ts';
import type { Backdrop } from '../../../render/backdrop.ts';
import { drawBall } from '../view/art/ball.ts';
import { materials } from '../view/art/materials.ts';
import { lookLoaders } from './loaders.ts';
import { lookSettings } from './setting.ts';

const RADIUS = 34;
/** Two rows of a cluster, and then the ball that is about to join them. */
const ROWS = [[2, 16, 64], [128, 8], [4]];

const dusk: Backdrop = {
  glsl: /* glsl */ `vec3 scenery(vec2 p) { return mix(vec3(.05, .02, .13), vec3(.24, .08, .38), fbm(p * 3.) * (p.y + .8)); }`,
};

const shelf: Shelf = {
  key: 'ballSet',
  setting: lookSettings.ballSet,
  loaders: lookLoaders.ballSet,
  sample: {
    materials,
    world: () => ({ width: 280, height: 210 }),
    backdrop: () => dusk,
    draw(batch, _camera, { time }) {
      for (const [row, values] of ROWS.entries()) {
        const drop = row === ROWS.length - 1 ? 4 * Math.abs(Math.sin(time * 2)) : 0;
        for (const [column, value] of values.entries()) {
          const x = 140 + (2 * column + 1 - values.length) * (RADIUS + 1);
          drawBall(batch, value, { x, y: 44 + row * 61 + drop, radius: RADIUS });
        }
      }
      return true;
    },
  },
};

export const shelves: Shelf[] = [shelf];
