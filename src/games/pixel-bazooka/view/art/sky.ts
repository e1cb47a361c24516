import { length, type Point } from '../../../../core/maths.ts';
import type { Backdrop } from '../../../../render/backdrop.ts';
import type { Batch } from '../../../../render/batch.ts';
import type { Rect } from '../../../../render/camera.ts';
import { type AtlasFrame, drawFrame } from '../../../../render/pixels/frames.ts';
import type { Level } from '../../level/types.ts';
import { backdropFor, LANDSCAPES } from './backdrop.ts';
import { grain, ink, texture, WHITE } from './palette.ts';

/** Billows on a flat base, the largest in the middle. */
function cloud(width: number): AtlasFrame {
  const height = Math.round(width * 0.4);
  const billows = [0.42, 0.64, 0.24, 0.82, 0.11, 0.5].map((across, i) => {
    const radius = width * [0.2, 0.16, 0.14, 0.11, 0.09, 0.13][i];
    return { x: across * width, y: height - radius * (i < 2 ? 1 : 0.7), radius };
  });
  const within = (x: number, y: number): boolean =>
    billows.some((billow) => length(x - billow.x, y - billow.y) < billow.radius);
  return texture(width, height, (x, y) => {
    if (!within(x, y)) return 0;
    return ink(within(x + 2, y + 2) && y < height - 3 - 2 * Math.abs(Math.sin(x / 4)) ? 'W' : 'C');
  });
}

const CLOUDS = [64, 34, 48].map(cloud);
const LOWEST_CLOUD = 124;
const CLOUD_GAP = 26;
const MOST_CLOUDS = 24;
const STREAKS = 9;
const MARGIN = 40;

/** All that lies behind the play, out to the edges of any box. */
export class Sky {
  /** It is current once `draw` has run. */
  backdrop!: Backdrop;
  #baked: (Point & Pick<Level, 'theme' | 'name'>) | undefined;

  draw(batch: Batch, bounds: Rect, level: Level, time: number): void {
    const baked = this.#baked;
    const { theme, name } = level;
    // A few pixels' change in the box is not worth baking again.
    const fits = baked && Math.abs(bounds.x - baked.x) + Math.abs(bounds.y - baked.y) < 2;
    if (!fits || theme !== baked.theme || name !== baked.name) {
      this.#baked = { ...bounds, theme, name };
      this.backdrop = backdropFor(level, bounds);
    }
    drawClouds(batch, bounds, level, time);
    if (level.wind) drawWind(batch, bounds, level, time);
  }
}

/** The x of what sets out `start` of the way across the box, goes `travelled` pixels and wraps round out of sight. */
function wrapped({ x, width }: Rect, start: number, travelled: number): number {
  const span = width + 2 * MARGIN;
  const turn = start + travelled / span;
  return x - MARGIN + (turn - Math.floor(turn)) * span;
}

function drawClouds(batch: Batch, bounds: Rect, { name, theme, wind }: Level, time: number): void {
  for (let i = 0, y = LOWEST_CLOUD; y > bounds.y && i < MOST_CLOUDS; i++, y -= CLOUD_GAP) {
    const x = wrapped(bounds, i * 0.382 + name.length / 7, time * (wind * 5 + 2) * (1 + (i % 3) / 3));
    drawFrame(batch, CLOUDS[i % 3], x, y).tint(LANDSCAPES[theme].cloudTint ?? WHITE, 0.9);
  }
}

function drawWind(batch: Batch, bounds: Rect, { wind }: Level, time: number): void {
  for (let i = 0; i < STREAKS; i++) {
    const x = wrapped(bounds, grain(i, 1), time * wind * (40 + i * 3));
    batch.box(x, 20.5 + i * 27, 8 + (i % 3) * 5, 1).tint(WHITE, 0.7);
  }
}
