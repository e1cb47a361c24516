import type { Palette } from '../../../../board/view/art/palette.ts';
import type { Batch } from '../../../../render/batch.ts';

/** What the painter hands over for one frame. */
export interface Scene {
  batch: Batch;
  palette: Palette;
  /** A CSS pixel, in cells. */
  pixel: number;
  /** Since the last frame. Infinite under reduced motion. */
  seconds: number;
  finish: number;
  /** Rises from 0 to 1 as a board appears, and falls again after a win. */
  presence: number;
}
