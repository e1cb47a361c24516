import { TAU } from '../../../../core/maths.ts';
import { cachedText } from '../../../../render/cached-text.ts';
import type { Size } from '../../../../render/camera.ts';
import { easeOutBack } from '../../../../render/easing.ts';
import { drawBubble } from './bubble.ts';
import type { Effects } from './effects.ts';
import { drawRays } from './light.ts';
import { CORNER_RADIUS } from './materials.ts';
import { GOLD, NIGHT, swatchOf, WHITE } from './palette.ts';
import { canvasMessages as m } from '../../messages/canvas.ts';

const SECONDS = 4;
const FIREWORKS = 14;
/** Spreads the fireworks evenly round the centre. */
const GOLDEN_ANGLE = TAU * 0.382;

/** Shows the goal bubble large, with rays, a banner and fireworks. */
export function celebrate(effects: Effects, { width, height }: Size, scheme: string, value: number): void {
  const x = width / 2;
  const y = height / 2 - 50;
  const sun = { x, y, value, radius: 0, alpha: 0, highlight: 1 };

  effects.play(SECONDS, (batch, progress, t) => {
    const grown = effects.reducedMotion ? 1 : easeOutBack(Math.min(1, progress * 5));
    const turn = effects.reducedMotion ? 0 : progress;
    const alpha = Math.min(1, progress * 10, (1 - progress) * 6);
    batch
      .box(x, height / 2, width, height)
      .round(CORNER_RADIUS)
      .tint(NIGHT, 0.78 * alpha);
    drawRays(batch, sun, 520 * grown, turn, 0xffc857, alpha);
    sun.radius = 125 * grown;
    sun.alpha = alpha;
    drawBubble(batch, sun, swatchOf(scheme, value), turn * 8);
    batch.label(cachedText(t, m.goalTitle), x, y + 225, 58 * grown).tint(WHITE, alpha);
    batch.label(cachedText(t, m.goalSubtitle), x, y + 282, 28 * grown).tint(GOLD, alpha);
  });

  for (let shot = 0; shot < FIREWORKS; shot++) {
    const angle = shot * GOLDEN_ANGLE;
    const spot = { x: x + Math.cos(angle) * width * 0.34, y: y + Math.sin(angle) * height * 0.34 };
    const { colour } = swatchOf(scheme, 2 << (shot % 8));
    effects.after(0.3 + shot * 0.2, () => effects.burst(spot, colour, 2));
  }
}
