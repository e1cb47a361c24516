import { fraction, seeded } from '../../../core/random.ts';
import type { Batch } from '../../../render/batch.ts';
import type { Camera } from '../../../render/camera.ts';
import { type Palette, pathColour } from './palette.ts';

const COUNT = 160;
/** The first colours of a palette are its brightest. */
const COLOURS = 9;

/** Two volleys from the lower corners of the view, which slow, tumble and fall. `progress` runs from 0 to 1. */
export function drawConfetti(batch: Batch, camera: Camera, palette: Palette, progress: number): void {
  const { bounds } = camera;
  const pixel = 1 / camera.scale;
  // Seeded afresh in each frame, so every piece keeps its flight without any stored state.
  const random = seeded('confetti');
  const flown = 1 - Math.exp(-6 * progress);
  for (let index = 0; index < COUNT; index++) {
    const spin = (fraction(random) - 0.5) * 30 * progress + index;
    const across = 0.75 * fraction(random) * flown + 0.012 * Math.sin(spin);
    const down = 0.9 - (0.3 + 0.7 * fraction(random)) * flown + 0.35 * progress * progress;
    const size = (8 + 9 * fraction(random)) * pixel * Math.min(1, 5 - 5 * progress);
    batch
      .box(
        bounds.x + bounds.width * (index % 2 ? across : 1 - across),
        bounds.y + bounds.height * down,
        size,
        size * (0.4 + 0.3 * Math.sin(spin * 2)),
      )
      .rotate(spin)
      .tint(pathColour(palette, index % COLOURS));
  }
}
