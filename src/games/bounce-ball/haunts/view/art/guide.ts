import type { Point } from '../../../../../core/maths.ts';
import type { Batch } from '../../../../../render/batch.ts';
import type { FrameState } from '../../../../../render/view.ts';
import type { Aim } from '../../../controls/aim.ts';
import { within } from '../../../rules/cluster.ts';
import { RADIUS, SHOOTER } from '../../../rules/state.ts';
import { drawBall } from '../../../view/art/ball.ts';
import { drawDots, firstDot, markBounce, markLanding, markMatch } from '../../../view/art/guide.ts';
import { GOLD, INK } from '../../../view/art/palette.ts';
import { blastReaches } from '../../rules/bosses.ts';
import { type Guide, guideFor } from '../../rules/route.ts';
import { BLAST_RADIUS, type Boss, type State } from '../../rules/state.ts';
import { EMBER } from './palette.ts';

const markBoss = (batch: Batch, { x, y, radius }: Boss): Batch =>
  batch
    .circle(x, y, radius + 14)
    .outline(8)
    .tint(GOLD);

/** Shades each ball that a bomb would take. */
function markBlast(batch: Batch, bomb: Point, { balls, boss }: State): void {
  batch.circle(bomb.x, bomb.y, BLAST_RADIUS).outline(5).tint(EMBER);
  for (const ball of balls)
    if (ball !== bomb && within(ball, bomb, BLAST_RADIUS)) batch.circle(ball.x, ball.y, 39).tint(EMBER, 0.45);
  if (boss && blastReaches(boss, bomb)) markBoss(batch, boss);
}

/** The start of the shot's route, and what will happen at its end. It is plotted again only when it may differ. */
export class GuideArt {
  #guide: Guide | undefined;
  #angle = 0;

  forget(): void {
    this.#guide = undefined;
  }

  draw(batch: Batch, frame: FrameState, state: State, aim: Aim): void {
    if (aim.angle !== this.#angle) this.forget();
    this.#angle = aim.angle;
    const { stops, end, match } = (this.#guide ??= guideFor(state, aim.angle));
    let along = firstDot(frame);
    let from = SHOOTER;
    for (const stop of stops) {
      const { kind } = stop;
      if (kind !== 'exit') along = drawDots(batch, from, stop, along, aim);
      if (kind === 'wall' || kind === 'block' || kind === 'bumper' || kind === 'repelled')
        markBounce(batch, stop);
      from = stop;
    }
    if (end.kind === 'land') markLanding(batch, end, end.value);
    if (end.value !== state.loaded) drawBall(batch, end.value, { x: end.x, y: end.y, radius: 28 });
    if (end.kind === 'boss' && state.boss) markBoss(batch, state.boss);
    if (!match) return;
    // In gold on black, since a wisp's ring is pale.
    batch
      .circle(match.x, match.y, RADIUS + 11)
      .outline(13)
      .tint(INK);
    markMatch(batch, match).tint(GOLD);
    if (match.holds === 'bomb') markBlast(batch, match, state);
  }
}
