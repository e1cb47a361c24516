import { PALETTES } from '../../view/art/palette.ts';
import { boardStyle } from './board-style.ts';

/** White marble, inlaid with gold. */
export const look = boardStyle(
  {
    ...PALETTES.light,
    board: 0xcfa63f,
    cell: 0xf7f5f1,
    ink: 0x33302e,
    wall: 0x26221f,
    hint: 0xb86200,
    neutral: 0x7d7872,
    panel: { rim: 0x2a2420, shadow: 0x3d3015, grain: 1 },
  },
  /* glsl */ `
  float cloud = noise(spot * 2.) + .5 * noise(spot * 5.) + .2 * noise(spot * 13.), vein = abs(sin((spot.x + spot.y) * 2.2 + cloud * 2.6));
  return vec3(.1, .1, .09) * (1.5 * (1. - smoothstep(0., .1, vein)) + .6 * (1. - smoothstep(0., .7, vein)));`,
);
