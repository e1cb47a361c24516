import type { AtlasFrame } from '../../../../render/pixels/frames.ts';
import { pixelAt } from '../../../../render/pixels/picture.ts';
import { atlas, grain, ink, picture, ramp, sprite, texture } from './palette.ts';

export const TILE = 64;

/** The outline of a bank. */
export const EDGE = atlas.add(picture('K'));

const PEBBLES = ['.ii. iiig .gg.', '.443. 43332 .222g', 'ii. .gg', 'gg', 'i'].map(picture);

/** A black line, then a fringe that hangs over its own shadow. */
export function turf(keys: string, shadow = 'g'): AtlasFrame {
  const [dark, middle, light, bright] = ramp(keys);
  return texture(TILE, 11, (x, y) => {
    const hang = 5 + [0, 1, 2, 1][x & 3] + Math.floor(grain(x >> 2, 3) * 2.4);
    if (y < 2) return y ? bright : ink('K');
    if (y > hang) return y > hang + 1 ? 0 : ink(shadow);
    return y === hang ? dark : y < hang - 2 + (x & 1) ? light : middle;
  });
}

export interface Soil {
  fill: AtlasFrame;
  /** The faces of a bank. */
  lit: AtlasFrame;
  shaded: AtlasFrame;
  /** The lip of a crater. */
  scorched: AtlasFrame;
  /** Where it meets the backdrop's bedrock. */
  seam: AtlasFrame;
}

/** `keys` are its darkest, shaded and lit colours. */
export const soilOf = ([dark, shade, light]: string, fill: AtlasFrame): Soil => ({
  fill,
  lit: atlas.add(picture(light)),
  shaded: atlas.add(picture(shade)),
  scorched: turf(shade + shade + dark + dark, shade),
  seam: texture(TILE, 8, (x, y) =>
    y + ((x + y) & 1) * 2 > 5 + 2 * Math.sin((x * Math.PI) / 16) ? ink(shade) : 0,
  ),
});

export const LOAM = soilOf(
  'fgi',
  texture(TILE, TILE, (x, y) => {
    const noise = grain(x >> 3, y >> 3);
    const pebble = PEBBLES[Math.floor(noise * 6.5)];
    const dx = Math.floor(noise * 97) % 4;
    const dy = Math.floor(noise * 331) % 6;
    const vein = ((y + Math.round(2 * Math.sin((x * Math.PI) / 32))) & 31) >> 1 === 9 && (x + y) & 1;
    const shown = pebble && (pebble !== PEBBLES[1] || dx < 2);
    return (shown && pixelAt(pebble, (x & 7) - dx, (y & 7) - dy)) || ink(vein ? 'g' : 'h');
  }),
);

const GRASS = turf('jklm');
const TUFT = '..l.. l.m.l l.l.k .klk.';
const ROCK = '.554. 54433 43322';
/** By theme. The frontier adds its own. */
export const VEGETATION: Record<string, { turf: AtlasFrame; plants: AtlasFrame[]; soil?: Soil }> = {
  meadow: { turf: GRASS, plants: [TUFT, '.W. WvW .W. .k. lk.', TUFT].map(sprite) },
  desert: {
    turf: turf('cdew'),
    plants: ['...mk.. ...lk.m m..lk.l l..lklk lkklk.. ...lk.. ...lk.. ...lk..', ROCK].map(sprite),
  },
  snow: { turf: turf('BCWW'), plants: ['.WWW. WWC33 43322'].map(sprite) },
  dusk: { turf: GRASS, plants: [TUFT, '.tWt. tttWs ..z.. ..y..'].map(sprite) },
  volcano: { turf: turf('DDEF'), plants: [ROCK].map(sprite) },
};
