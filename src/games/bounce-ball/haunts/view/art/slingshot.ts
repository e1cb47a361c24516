import { mix } from '../../../../../core/maths.ts';
import type { Batch } from '../../../../../render/batch.ts';
import type { FrameState } from '../../../../../render/view.ts';
import { paceOf } from '../../../rules/shot.ts';
import { RADIUS, SHOOTER } from '../../../rules/state.ts';
import { type BallPose, drawBall } from '../../../view/art/ball.ts';
import { colourOf } from '../../../view/art/palette.ts';
import { drawPuff, Slingshot, TAIL } from '../../../view/art/slingshot.ts';
import type { State } from '../../rules/state.ts';
import { SHEET } from './palette.ts';
import { drawGhost } from './spirits.ts';

/** Adds ghosts, and a shot whose tail follows its route round curves and through portals. */
export class HauntsSlingshot extends Slingshot {
  readonly #pose: BallPose = { x: 0, y: 0, radius: RADIUS };

  protected override drawAmmo(batch: Batch, state: State, which: 'loaded' | 'next', pose: BallPose): void {
    const ghost = which === 'loaded' ? state.loadedGhost : state.nextGhost;
    (ghost ? drawGhost : drawBall)(batch, state[which], pose);
  }

  protected override drawFlight(batch: Batch, { interpolation, live }: FrameState, state: State): void {
    const { shot, loadedGhost } = state;
    const pose = this.#pose;
    const lag = live ? (1 - interpolation) * paceOf(shot) : 0;
    for (let puff = TAIL.puffs; puff > 0; puff--)
      if (this.#stepBack(state, lag + puff * TAIL.gap))
        drawPuff(batch, pose.x, pose.y, puff, loadedGhost ? SHEET : colourOf(shot.value));
    this.#stepBack(state, lag);
    (loadedGhost ? drawGhost : drawBall)(batch, shot.value, pose);
  }

  /** Puts the pose `back` along the route behind the shot. Returns false if that is before its start. */
  #stepBack({ route, passed, shot }: State, back: number): boolean {
    let leg = Math.min(passed, route.length - 1);
    if (leg < 0) return false;
    let along = shot.travelled - back;
    while (along < 0 && leg > 0) along += route[--leg].distance;
    const from = leg > 0 ? route[leg - 1] : SHOOTER;
    const share = along > 0 ? Math.min(1, along / route[leg].distance) : 0;
    this.#pose.x = mix(from.x, route[leg].x, share);
    this.#pose.y = mix(from.y, route[leg].y, share);
    return along >= 0;
  }
}
