import { PALETTES } from '../../view/art/palette.ts';
import { boardStyle } from './board-style.ts';

/** Pool tiles under rippling light. */
export const look = boardStyle(
  {
    ...PALETTES.light,
    board: 0x1fa9c4,
    cell: 0xcdf4f4,
    ink: 0x0c4250,
    wall: 0x0a3550,
    accent: 0x1668c4,
    hint: 0xb35c00,
    neutral: 0x4f7f8c,
    panel: { rim: 0xf2fdff, shadow: 0x0a8fb5, grain: 1 },
  },
  /* glsl */ `
  vec2 bent = spot * 2.2 + noise(spot * 2.);
  float crest = min(abs(noise(bent) - .5), abs(noise(bent * 1.4 + 9.) - .5));
  return vec3(.2, .06, .04) * (smoothstep(0., .12, crest) * .9 - .55);`,
);
