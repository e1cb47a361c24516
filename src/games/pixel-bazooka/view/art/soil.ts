import type { AtlasFrame } from '../../../../render/pixels/frames.ts';
import { pixelAt } from '../../../../render/pixels/picture.ts';
import type { Theme } from '../../level/types.ts';
import { atlas, grain, ink, picture, ramp, sprite, texture } from './palette.ts';

export const TILE = 64;

/** The faces of a bank, in light and in shade, and its outline. */
export const [LIT, SHADED, EDGE] = ['i', 'g', 'K'].map((key) => atlas.add(picture(key)));

const PEBBLES = ['.ii. iiig .gg.', '.443. 43332 .222g', 'ii. .gg', 'gg', 'i'].map(picture);
export const SOIL = texture(TILE, TILE, (x, y) => {
  const noise = grain(x >> 3, y >> 3);
  const pebble = PEBBLES[Math.floor(noise * 6.5)];
  const dx = Math.floor(noise * 97) % 4;
  const dy = Math.floor(noise * 331) % 6;
  const vein = ((y + Math.round(2 * Math.sin((x * Math.PI) / 32))) & 31) >> 1 === 9 && (x + y) & 1;
  const shown = pebble && (pebble !== PEBBLES[1] || dx < 2);
  return (shown && pixelAt(pebble, (x & 7) - dx, (y & 7) - dy)) || ink(vein ? 'g' : 'h');
});
/** Where the soil meets the backdrop's bedrock. */
export const SEAM = texture(TILE, 8, (x, y) =>
  y + ((x + y) & 1) * 2 > 5 + 2 * Math.sin((x * Math.PI) / 16) ? ink('g') : 0,
);

/** A black line, then a fringe that hangs over its own shadow. */
function turf(keys: string): AtlasFrame {
  const [dark, middle, light, bright] = ramp(keys);
  return texture(TILE, 11, (x, y) => {
    const hang = 5 + [0, 1, 2, 1][x & 3] + Math.floor(grain(x >> 2, 3) * 2.4);
    if (y < 2) return y ? bright : ink('K');
    if (y > hang) return y > hang + 1 ? 0 : ink('g');
    return y === hang ? dark : y < hang - 2 + (x & 1) ? light : middle;
  });
}

const GRASS = turf('jklm');
export const SCORCHED = turf('ggff');
const TUFT = '..l.. l.m.l l.l.k .klk.';
const ROCK = '.554. 54433 43322';
export const VEGETATION: Record<Theme, { turf: AtlasFrame; plants: AtlasFrame[] }> = {
  meadow: { turf: GRASS, plants: [TUFT, '.W. WvW .W. .k. lk.', TUFT].map(sprite) },
  desert: {
    turf: turf('cdew'),
    plants: ['...mk.. ...lk.m m..lk.l l..lklk lkklk.. ...lk.. ...lk.. ...lk..', ROCK].map(sprite),
  },
  snow: { turf: turf('BCWW'), plants: ['.WWW. WWC33 43322'].map(sprite) },
  dusk: { turf: GRASS, plants: [TUFT, '.tWt. tttWs ..z.. ..y..'].map(sprite) },
  volcano: { turf: turf('DDEF'), plants: [ROCK].map(sprite) },
};
