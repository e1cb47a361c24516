import { fraction, seeded } from '../../core/random.ts';
import type { Batch } from '../../render/batch.ts';
import type { Rect } from '../../render/camera.ts';
import { type Palette, pathColour } from './palette.ts';

const PIECES = 160;
/** The first colours of a palette are its brightest. */
const COLOURS = 9;

/** Two volleys from the lower corners of `bounds`, which slow, tumble and fall. `progress` runs from 0 to 1. */
export function drawConfetti(
  batch: Batch,
  bounds: Rect,
  palette: Palette,
  progress: number,
  pixel: number,
): void {
  // The same stream each frame gives each piece the same flight, so none needs remembering.
  const dice = seeded('confetti');
  const flown = 1 - Math.exp(-6 * progress);
  for (let piece = 0; piece < PIECES; piece++) {
    const spin = (fraction(dice) - 0.5) * 30 * progress + piece;
    const across = 0.75 * fraction(dice) * flown + 0.012 * Math.sin(spin);
    const down = 0.9 - (0.3 + 0.7 * fraction(dice)) * flown + 0.35 * progress * progress;
    const size = (8 + 9 * fraction(dice)) * pixel * Math.min(1, 5 - 5 * progress);
    batch
      .box(
        bounds.x + bounds.width * (piece % 2 ? across : 1 - across),
        bounds.y + bounds.height * down,
        size,
        size * (0.4 + 0.3 * Math.sin(spin * 2)),
      )
      .rotate(spin)
      .tint(pathColour(palette, piece % COLOURS));
  }
}
