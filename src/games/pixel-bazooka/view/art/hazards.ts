import type { Batch } from '../../../../render/batch.ts';
import { type AtlasFrame, drawTiled, packPair } from '../../../../render/pixels/frames.ts';
import { type Hazard, WORLD } from '../../level/types.ts';
import { atlas, grain, picture, ramp, sprite, texture, WHITE } from './palette.ts';

/** A rippling surface over its depths. */
function liquid(keys: string): AtlasFrame {
  const [deep, body, light, crest] = ramp(keys);
  return texture(32, 40, (x, y) => {
    const depth = y - Math.round(1 + Math.sin((x * Math.PI) / 8));
    if (depth < 3) return depth < 0 ? 0 : depth ? light : crest;
    if (y % 3 === 0 && grain(x >> 2, y) < 0.14) return light;
    return y + ((x + y) & 1) * 5 > 17 ? deep : body;
  });
}

const LIQUIDS = { water: liquid('opqW'), lava: liquid('tuvw') };
export const SPIKE = sprite('..W.. ..W.. .WCA. .WCA. .CBA. WCBAA CCBAA 22211');
const STAKE = atlas.add(picture('.KcbaK. .KcbaK. .KbbaK.'));

/** Draw it before the ground, which hides what is buried. */
export function drawHazard(batch: Batch, { kind, x, y, width }: Hazard, step: number): void {
  const depth = WORLD - y;
  if (kind === 'spikes') {
    const span = width - (width % SPIKE.width);
    drawTiled(batch, STAKE, x + width / 2, y + 4 + depth / 2, span, depth);
    drawTiled(batch, SPIKE, x + width / 2, y + 2, span, SPIKE.height);
    return;
  }
  const frame = LIQUIDS[kind];
  const alpha = kind === 'water' ? 0.85 : 1;
  // Below the picture's foot, its lower half repeats.
  for (let top = 0; top < depth; top += 20) {
    const from = packPair(step & 31, top ? 20 : 0);
    const height = Math.min(20, depth - top) + 0.5;
    drawTiled(batch, frame, x + width / 2, y + top - 1 + height / 2, width, height, from).tint(WHITE, alpha);
  }
}
