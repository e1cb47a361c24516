import { extentOf, type Shape } from '../../logic/shape.ts';
import type { Size } from '../../render/camera.ts';

/** In cells, on each side. */
const MARGIN = 0.3;
/** Room for the gates, and for a finger to drag through one. */
const WARP_MARGIN = 0.85;

/** The board with its margin, in cells. */
export function worldOf(shape: Shape): Size {
  const { width, height } = extentOf(shape);
  const margins = 2 * (shape.wrap ? WARP_MARGIN : MARGIN);
  return { width: width + margins, height: height + margins };
}
