import type { Point } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import { mixColour } from '../../../../render/colour.ts';
import { type Palette, WHITE } from '../../../view/art/palette.ts';

/** From the middle of the deck to each rail. */
const HALF_DECK = 0.29;
const RAIL = 0.085;
/** A rail runs straight this far from the middle, and then flares out, as on a map. */
const STRAIGHT = 0.3;
const FLARE = 0.13;

/** The sunken lane from side to side. It reaches into both neighbours, or the rails would look like walls. */
export function drawUnderpass(batch: Batch, { cell, neutral, glow }: Palette, { x, y }: Point): void {
  batch
    .box(x, y, 1.36, 0.4)
    .round(0.2)
    .tint(mixColour(cell, neutral, 0.38 + 0.2 * glow));
}

/** The raised lane from top to bottom. It hides the path beneath, and casts a shadow on it. */
export function drawDeck(batch: Batch, { cell, neutral, glow }: Palette, { x, y }: Point): void {
  const colour = glow ? mixColour(cell, neutral, 0.45) : mixColour(cell, WHITE, 0.7);
  batch.box(x, y, 1.04, 1).round(0.4).soften(0.3).tint(0, 0.5);
  batch.box(x, y, 2 * HALF_DECK, 0.944).tint(colour);
  for (const plank of [-0.3, -0.1, 0.1, 0.3])
    batch.box(x, y + plank, 2 * HALF_DECK, 0.025).tint(glow ? cell : neutral, 0.4);
}

export function drawRails(batch: Batch, { accent }: Palette, { x, y }: Point): void {
  for (const side of [-1, 1]) {
    const rail = x + side * HALF_DECK;
    batch.line(rail, y - STRAIGHT, rail, y + STRAIGHT, RAIL).tint(accent);
    for (const end of [-1, 1])
      batch
        .line(rail, y + end * STRAIGHT, rail + side * FLARE, y + end * (STRAIGHT + FLARE), RAIL)
        .tint(accent);
  }
}
