import { clamp, mix } from '../../../../../core/maths.ts';
import type { Batch } from '../../../../../render/batch.ts';
import { cachedText } from '../../../../../render/cached-text.ts';
import type { Size } from '../../../../../render/camera.ts';
import { easeOut, easeOutBack } from '../../../../../render/easing.ts';
import type { FrameState } from '../../../../../render/view.ts';
import { drawRays } from '../../../view/art/light.ts';
import { WHITE } from '../../../view/art/palette.ts';
import { REGIONS, regionIndexOf, starIndexOf } from '../../regions.ts';
import { drawStarShape } from './pieces.ts';

export const FINALE_SECONDS = 2.2;
/** World units to one of the constellation's own. */
const SCALE = 4.4;

/** After a win: the level's constellation, with its new star and the lines to it coming alight. `age` is in seconds. */
export function drawFinale(
  batch: Batch,
  size: Size,
  level: number,
  age: number,
  { t, reducedMotion }: FrameState,
): void {
  const { name, stars, lines, colours } = REGIONS[regionIndexOf(level)];
  const ink = colours[3];
  const newest = starIndexOf(level);
  const left = size.width / 2 - 50 * SCALE;
  // High up, so that the result dialog leaves it in view.
  const top = 20;
  const shown = clamp((age - 0.2) * 3, 0, 1);
  const flare = clamp((age - 0.5) * 1.6, 0, 1);

  for (const [a, b] of lines) {
    const from = stars[Math.min(a, b)];
    const to = stars[Math.max(a, b)];
    const x = left + from[0] * SCALE;
    const y = top + from[1] * SCALE;
    batch.line(x, y, left + to[0] * SCALE, top + to[1] * SCALE, 2).tint(ink, 0.35 * shown);
    if (Math.max(a, b) > newest) continue;
    const drawn = Math.max(a, b) === newest ? easeOut(flare) : 1;
    const endX = left + mix(from[0], to[0], drawn) * SCALE;
    const endY = top + mix(from[1], to[1], drawn) * SCALE;
    batch
      .line(x, y, endX, endY, 22)
      .soften(11)
      .tint(ink, 0.5 * shown)
      .additive();
    batch.line(x, y, endX, endY, 4).tint(WHITE, shown);
  }
  for (let star = 0; star < stars.length; star++) {
    const x = left + stars[star][0] * SCALE;
    const y = top + stars[star][1] * SCALE;
    batch
      .circle(x, y, 7)
      .outline(2)
      .tint(ink, 0.8 * shown);
    if (star < newest) drawStarShape(batch, x, y, 22, WHITE, shown);
    if (star !== newest) continue;
    const grown = reducedMotion ? 1 : easeOutBack(flare);
    drawRays(batch, { x, y }, 210 * grown, reducedMotion ? 0 : age * 0.2, ink, flare);
    drawStarShape(batch, x, y, 44 * grown, WHITE, flare);
  }
  batch.label(cachedText(t, name), size.width / 2, top + 112 * SCALE, 46).tint(ink, shown);
}
