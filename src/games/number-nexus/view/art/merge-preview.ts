import type { Message } from '../../../../core/catalogue.ts';
import { clamp, length, type Point, TAU } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import { cachedText } from '../../../../render/cached-text.ts';
import type { Size } from '../../../../render/camera.ts';
import { approach } from '../../../../render/easing.ts';
import { textWidth } from '../../../../render/glyphs.ts';
import type { FrameState } from '../../../../render/view.ts';
import type { Merge } from '../../rules/state.ts';
import { drawBubble, type BubblePose } from './bubble.ts';
import { NIGHT, swatchOf } from './palette.ts';
import type { AnimatedBoard } from './animated-board.ts';
import { canvasMessages as m } from '../../messages/canvas.ts';

const HEIGHT = 68;
const TEXT_SIZE = 30;
/** Where the tag may sit, from the end of the chain. Higher places come first, clear of the finger. */
const PLACES = [120, 200]
  .flatMap((reach) => [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => [reach, (eighths * TAU) / 8]))
  .map(([reach, angle]) => ({ x: Math.sin(angle) * (reach + 40), y: -Math.cos(angle) * reach }));

/** A tag with the bubble and the points that merging now would give. It keeps off the other bubbles. */
export class MergePreview {
  #points: Message | undefined;
  #at: Point | undefined;

  hide(): void {
    this.#at = undefined;
  }

  draw(batch: Batch, board: AnimatedBoard, merge: Merge, area: Size, { delta, t }: FrameState): void {
    const { points, value } = merge;
    if (this.#points?.params?.points !== points) this.#points = m.points({ points });
    const text = cachedText(t, this.#points);
    const width = HEIGHT + 20 + textWidth(text) * TEXT_SIZE;
    const place = clearPlace(board.spriteOf(merge.bubble), width, board.sprites, area);
    const at = (this.#at ??= place);
    at.x = approach(at.x, place.x, 16, delta);
    at.y = approach(at.y, place.y, 16, delta);

    const swatch = swatchOf(board.scheme, value);
    batch.box(at.x, at.y, width, HEIGHT).round(HEIGHT).tint(NIGHT, 0.92);
    batch.box(at.x, at.y, width, HEIGHT).round(HEIGHT).outline(2).tint(swatch.light, 0.7);
    batch.label(text, at.x + 25, at.y, TEXT_SIZE);
    const x = at.x - (width - HEIGHT) / 2;
    drawBubble(batch, { x, y: at.y, radius: 27, value, alpha: 1, highlight: 0 }, swatch, 0);
  }
}

function clearPlace(end: Point, width: number, poses: BubblePose[], area: Size): Point {
  const inside = ({ x, y }: Point): Point => ({
    x: clamp(end.x + x, width / 2, area.width - width / 2),
    y: clamp(end.y + y, HEIGHT / 2, area.height - HEIGHT / 2),
  });
  const isClear = (place: Point): boolean =>
    poses.every(({ x, y, radius }) => {
      const beside = Math.max(0, Math.abs(x - place.x) - (width - HEIGHT) / 2);
      return length(beside, y - place.y) > radius + HEIGHT / 2 + 8;
    });
  return inside(PLACES.find((place) => isClear(inside(place))) ?? PLACES[0]);
}
