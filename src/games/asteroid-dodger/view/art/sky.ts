import { length, type Point } from '../../../../core/maths.ts';
import { fraction, pick } from '../../../../core/random.ts';
import type { Batch } from '../../../../render/batch.ts';
import type { Rect } from '../../../../render/camera.ts';
import { drawFrame, drawTiled, packPair } from '../../../../render/pixels/frames.ts';
import { dither, paint } from '../../../../render/pixels/picture.ts';
import { FIELD } from '../../rules/state.ts';
import { HORIZON, PLANET_RADIUS, type SpaceBackdrop, backdropFor } from './backdrop.ts';
import { atlas, BLUE, CYAN, METAL, PURPLE, WHITE } from './palette.ts';
import { RAIL, TWINKLE } from './sprites.ts';

const random = { random: 7 };

/** Sparse, dense and faint. */
const CLUSTERS = [
  [0.015, METAL, WHITE],
  [0.04, BLUE, METAL, CYAN],
  [0.03, PURPLE, BLUE],
].map(([share, ...colours]) =>
  atlas.add(paint(16, 16, () => (fraction(random) < share ? pick(random, colours) : 0))),
);

const WISPS = [PURPLE, BLUE].map((colour) =>
  atlas.add(
    paint(8, 8, (x, y) =>
      length((x - 3.5) / 4, (y - 3.5 + Math.sin(x / 1.2)) / 3) < dither(x, y) + 0.2 ? colour : 0,
    ),
  ),
);

const SPECK = atlas.add(paint(1, 1, () => METAL));

/** From far to near: what is in a layer, how fast it goes beside the belt, and how strongly it shows. */
const LAYERS = [
  { frames: CLUSTERS, count: 7, pace: 0.03, alpha: 0.7 },
  { frames: WISPS, count: 19, most: 25, pace: 0.07, alpha: 0.25 },
  { frames: [SPECK], count: 16, pace: 0.14, alpha: 0.7 },
  { frames: [TWINKLE], count: 3, pace: 0.22, alpha: 0.8 },
  {
    frames: [atlas.add(paint(1, 9, (_, y) => (y > 6 ? METAL : y > 3 ? BLUE : PURPLE)))],
    count: 5,
    pace: 1.6,
    alpha: 0.5,
  },
];
/** The counts are for this many square pixels, and grow with the box up to a limit. */
const AREA = 40_000;
const MOST_AREAS = 5;

const STARS = LAYERS.flatMap(({ frames, count, most = count * MOST_AREAS, pace, alpha }) =>
  Array.from({ length: most }, (_, index) => ({
    frame: frames[index % frames.length],
    rank: index / count,
    across: (index * 0.618 + fraction(random) / count) % 1,
    down: fraction(random),
    pace: pace * (1 + fraction(random) / 3),
    alpha,
  })),
);

/** All that lies behind the play, out to the edges of any box. */
export class Sky {
  backdrop!: SpaceBackdrop;
  #fitted: Point | undefined;

  constructor(private readonly fit: (bounds: Rect) => SpaceBackdrop = backdropFor) {}

  /** `travelled` is how far the belt has moved. */
  draw(batch: Batch, bounds: Rect, travelled: number): void {
    const fitted = this.#fitted;
    // A few pixels' change in the box is not worth baking again.
    if (!fitted || Math.abs(bounds.x - fitted.x) + Math.abs(bounds.y - fitted.y) >= 2) {
      this.#fitted = { ...bounds };
      this.backdrop = this.fit(bounds);
    }
    this.#drawStars(batch, bounds, travelled);
    const from = packPair(0, RAIL.height - (Math.floor(travelled / 2) % RAIL.height));
    drawTiled(batch, RAIL, -1, HORIZON / 2, 1, HORIZON, from).tint(0xffffff, 0.7);
    drawTiled(batch, RAIL, FIELD.width + 1, HORIZON / 2, 1, HORIZON, from).tint(0xffffff, 0.7);
  }

  #drawStars(batch: Batch, bounds: Rect, travelled: number): void {
    const { planetX, planetY } = this.backdrop;
    const areas = (bounds.width * bounds.height) / AREA;
    const top = bounds.y - 8;
    const span = HORIZON - top;
    for (const star of STARS) {
      if (star.rank > areas) continue;
      const x = bounds.x + star.across * bounds.width;
      const y = top + ((star.down * span + travelled * star.pace) % span);
      // They fade before they would cross the planet or the horizon.
      const clear = Math.min(14, HORIZON - y, length(x - planetX, y - planetY) - PLANET_RADIUS) / 14;
      if (clear > 0) drawFrame(batch, star.frame, x, y).tint(0xffffff, star.alpha * clear);
    }
  }
}
