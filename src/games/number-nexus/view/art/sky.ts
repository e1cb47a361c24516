import { fraction, seeded } from '../../../../core/random.ts';
import type { Batch } from '../../../../render/batch.ts';
import type { Camera } from '../../../../render/camera.ts';
import { BACKGROUNDS } from './backdrops.ts';
import { SPARKLE } from './materials.ts';
import { ICE, WHITE } from './palette.ts';

const TINTS = [WHITE, 0xbfd8ff, WHITE, 0xffe3c2, 0xd9c7ff];
/** CSS pixels a second, for the nearest stars. */
const PARALLAX = 3;
const SPARKLE_EVERY = 23;
const DUST_EVERY = 17;
/** Stars wrap round this far out of sight, in CSS pixels. */
const MARGIN = 20;

const random = seeded('sky');
const STARS = Array.from(
  { length: Math.max(...Object.values(BACKGROUNDS).map(({ stars }) => stars)) },
  () => ({
    across: fraction(random),
    down: fraction(random),
    nearness: fraction(random) ** 2,
    pace: 0.5 + 1.3 * fraction(random),
  }),
);

/** Twinkling stars over the whole box, the nearer ones larger and faster, and some drifting dust. */
export function drawSky(batch: Batch, { bounds, scale }: Camera, count: number, time: number): void {
  const margin = MARGIN / scale;
  const width = bounds.width + 2 * margin;
  for (let i = 0; i < count; i++) {
    const { across, down, nearness, pace } = STARS[i];
    const isDust = i % DUST_EVERY === 1;
    const travelled = (time * PARALLAX * (isDust ? 3 : 0.15 + nearness)) / scale;
    const x = bounds.x - margin + ((across * width + travelled) % width);
    const y = bounds.y + down * bounds.height;
    const twinkle = 0.65 + 0.35 * Math.sin(time * pace + i);
    const tint = TINTS[i % TINTS.length];
    if (isDust) {
      batch.glow(x, y + 24 * Math.sin(time * 0.3 * pace + i), 6 / scale).tint(ICE, 0.45 * twinkle);
    } else if (i % SPARKLE_EVERY === 22) {
      const radius = (9 + 11 * nearness) / scale;
      batch.sprite(SPARKLE, x, y, radius, radius).tint(tint, twinkle);
    } else {
      batch.circle(x, y, (0.45 + 0.8 * nearness) / scale).tint(tint, twinkle * (0.5 + 0.5 * nearness));
    }
    batch.additive();
  }
}
