// The frontier's landscapes and materials, as rows for the tables that the shared art draws from.
import type { AtlasFrame } from '../../../../../render/pixels/frames.ts';
import { LANDSCAPES as SKIES } from '../../../view/art/backdrop.ts';
import { RUBBLE } from '../../../view/art/blasts.ts';
import { FILLS } from '../../../view/art/blocks.ts';
import { grain, ink, rgb, sprite, texture } from '../../../view/art/palette.ts';
import { soilOf, TILE, turf, VEGETATION } from '../../../view/art/soil.ts';
import { type Landscape, LANDSCAPES } from '../../level/types.ts';
import { BACKDROPS } from './backdrops.ts';

const ripple = (x: number, height: number): number => Math.round(height * Math.sin((x * Math.PI) / 32));

/** Each gives the colour of a pixel of the soil's tile. */
const sandstone = (x: number, y: number): string =>
  grain(x >> 1, y) < 0.03
    ? 'b'
    : 'xxxxyxxcccxxxbbxxxxxxccyyxxxxbxx'[(y + ripple(x, 1.5) + ((x + y) & 1)) & 31];

function peat(x: number, y: number): string {
  if ((x + ripple(y * 2, 3) + ripple(y, 5)) % 21 === 0 && grain(x >> 3, y >> 3) < 0.7) return 'b';
  const noise = grain(x >> 1, y >> 1);
  return noise < 0.04 ? 'D' : noise < 0.1 ? 'f' : noise > 0.97 ? 'h' : 'g';
}

function ice(x: number, y: number): string {
  const depth = (y + ripple(x + (y >> 4) * 23, 2.5)) & 15;
  if (grain(x, y) < 0.008) return 'W';
  if ((x + (y >> 1) + (y >> 4) * 11) % 32 === 0 && depth > 3) return 'A';
  return depth === 0 ? 'C' : depth < 3 + ((x + y) & 1) * 2 ? 'q' : depth > 10 && (x + y) & 1 ? 'p' : 'B';
}

/** Columns of basalt, with embers in the joints. */
function slag(x: number, y: number): string {
  const across = (x + ripple(y * 2 + (x >> 3) * 9, 0.8)) & 7;
  const down = (y + Math.floor(grain(x >> 3, 2) * 32)) & 31;
  if (across === 0 || down === 0) return grain(x >> 3, y >> 3) < 0.14 ? 'tu'[y & 1] : 'K';
  return down === 1 || (across === 1 && down < 20) || grain(x, y) < 0.03 ? '2' : '1';
}

const FERN = '..m...m.. m..l.l..m .l.lkl.l. l.klklk.l .k.jkj.k.';
const PALM = `
  ..mml.lmm.. .mllkmkllm. ml.klllk.lm l.lkjbjkl.l ..k.aca.k.. .....c..... .....cb....
  .....cb.... ......cb... ......cb... ......cb... .....ccb...`;
const CACTUS = '...mk... m..lk... l..lk..m lk.lk..l .lllk.lk ...lkkk. ...lk... ...lk... ...lk...';

/** `soil` names the darkest, shaded and lit colours. The bedrock goes on in the shaded one. */
const GROUNDS: Record<Landscape, { top: string; soil: string; pattern: typeof ice; plants: string[] }> = {
  canyon: {
    top: 'cdez',
    soil: 'aby',
    pattern: sandstone,
    plants: [CACTUS, '.WW5.. WKWK5. .WW555', '.yyx. yxxxb'],
  },
  jungle: {
    top: 'jjkl',
    soil: 'ffh',
    pattern: peat,
    plants: [FERN, PALM, FERN, '.t.t. tuwut .tut. ..k.. .lkl.'],
  },
  glacier: {
    top: 'qCWW',
    soil: 'nAC',
    pattern: ice,
    plants: ['..W... ..Wq.. .WCq.W .Cqp.q WCqpqp', '.KK. KWKv KWWK KWWK .uu.'],
  },
  foundry: {
    top: '2234',
    soil: 'K12',
    pattern: slag,
    plants: ['.v. vwv .2. .3. .3. .3. .3. 232', '4443. ...32 ...32 ..432'],
  },
};

/** Riveted plates, painted olive so that nobody takes them for stone. */
const STEEL = texture(64, 32, (x, y) => {
  const [across, down] = [x & 7, y & 7];
  if (across === 3 && down === 3) return ink('w');
  if (across === 4 && down === 4) return ink('K');
  return ink(down === 0 || (x & 31) === 0 ? 'F' : down > 5 || (x & 31) > 29 ? 'D' : 'E');
});

/** Stripes, so that it is known by more than its colour. */
const RUBBER = texture(64, 32, (x, y) => ink('tttsKvvw'[(x + y) & 7]));

const scraps = (...texts: string[]): AtlasFrame[] => texts.map((text) => sprite(text));
const METAL = scraps('FFE. EEED', '.C BA A1', 'vu ut', 'FEEED');

/** Makes the landscapes and materials known to the shared art. Calling it again does nothing. */
export function addFrontierArt(): void {
  if (FILLS.steel) return;
  Object.assign(FILLS, { steel: [STEEL, STEEL], rubber: [RUBBER, RUBBER] });
  Object.assign(RUBBLE, {
    steel: METAL,
    fan: METAL,
    generator: METAL,
    rubber: scraps('21 11', '1r1'),
    balloon: scraps('tt. .ts', 'Wt'),
  });
  for (const landscape of LANDSCAPES) {
    const { top, soil, pattern, plants } = GROUNDS[landscape];
    const fill = texture(TILE, TILE, (x, y) => ink(pattern(x, y)));
    const form = [16, 8, 0].map((shift) => ((rgb(soil[1]) >> shift) & 255) / 255);
    VEGETATION[landscape] = { turf: turf(top, soil[1]), plants: scraps(...plants), soil: soilOf(soil, fill) };
    SKIES[landscape] = { ...BACKDROPS[landscape], form };
  }
}
