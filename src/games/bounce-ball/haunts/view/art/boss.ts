import { TAU } from '../../../../../core/maths.ts';
import type { Batch } from '../../../../../render/batch.ts';
import { approach } from '../../../../../render/easing.ts';
import type { FrameState } from '../../../../../render/view.ts';
import { SILK } from '../../../view/art/palette.ts';
import { movesAfterShot, nextStation } from '../../rules/bosses.ts';
import type { PieceEvent, State } from '../../rules/state.ts';
import { type BossPose, Figure, FIGURES } from './boss-figures.ts';

const MARKS = 14;

/** The level's boss, which glides between its stations, reels when it is hurt, and shrinks away when beaten. */
export class BossArt {
  readonly #pose: BossPose = { x: 0, y: 0, scale: 1, flash: 0, time: 0 };
  readonly #figure = new Figure(this.#pose);

  reset({ boss }: State): void {
    if (boss) Object.assign(this.#pose, { x: boss.x, y: boss.y, scale: Math.sign(boss.health), flash: 0 });
  }

  react({ type }: PieceEvent): void {
    if (type === 'hurt') Object.assign(this.#pose, { flash: 0.7, scale: 1.3 });
  }

  /** Returns true while a beaten boss is still to be seen. */
  draw(batch: Batch, { delta, time, reducedMotion }: FrameState, state: State): boolean {
    const { boss } = state;
    const pose = this.#pose;
    if (!boss || pose.scale < 0.02) return false;
    if (state.phase === 'aim' && movesAfterShot(boss, state.shots + 1)) {
      const { x, y } = nextStation(boss);
      for (let mark = 0; mark < MARKS; mark++) {
        const angle = (TAU * mark) / MARKS;
        batch
          .box(x + Math.cos(angle) * boss.radius, y + Math.sin(angle) * boss.radius, 5, 18)
          .round(3)
          .rotate(angle)
          .tint(SILK, 0.8);
      }
    }
    pose.x = approach(pose.x, boss.x, 12, delta);
    pose.y = approach(pose.y, boss.y, 12, delta);
    pose.scale = approach(pose.scale, Math.sign(boss.health), boss.health ? 8 : 3, delta);
    pose.flash = reducedMotion ? 0 : approach(pose.flash, 0, 5, delta);
    pose.time = reducedMotion ? 0 : time;
    FIGURES[boss.kind](this.#figure.on(batch), boss);
    return boss.health === 0;
  }
}
