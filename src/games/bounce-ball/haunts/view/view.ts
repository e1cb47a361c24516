import type { Backdrop } from '../../../../render/backdrop.ts';
import type { Batch } from '../../../../render/batch.ts';
import type { Camera } from '../../../../render/camera.ts';
import type { FrameState } from '../../../../render/view.ts';
import type { Aim } from '../../controls/aim.ts';
import { drawWalls } from '../../view/art/walls.ts';
import { BounceView } from '../../view/view.ts';
import { type HauntsEvent, isPieceEvent, type Place, placeOf, type State } from '../rules/state.ts';
import { BossArt } from './art/boss.ts';
import { HauntsEffects } from './art/effects.ts';
import { drawGoal } from './art/goal.ts';
import { GuideArt } from './art/guide.ts';
import { WALL_COLOURS } from './art/palette.ts';
import { Pieces } from './art/pieces.ts';
import { HauntsSlingshot } from './art/slingshot.ts';
import { markBomb, markWisp } from './art/spirits.ts';
import { SCENES } from './places/scenes.ts';

export class HauntsView extends BounceView {
  protected override readonly effects = new HauntsEffects();
  protected override readonly slingshot = new HauntsSlingshot();
  readonly #pieces = new Pieces();
  readonly #boss = new BossArt();
  readonly #guide = new GuideArt();
  #place: Place = 'fair';

  override backdrop(): Backdrop {
    return SCENES[this.#place].backdrop(this.box);
  }

  override reset(state: State): void {
    super.reset(state);
    this.#place = placeOf(state.level);
    this.#pieces.reset(state);
    this.#boss.reset(state);
    this.#guide.forget();
  }

  override react(event: HauntsEvent, state: State): void {
    this.#guide.forget();
    if (!isPieceEvent(event)) return super.react(event, state);
    this.effects.reactToPiece(event, state);
    this.#pieces.react(event);
    this.#boss.react(event);
  }

  protected override drawBoard(batch: Batch, camera: Camera, frame: FrameState, state: State): boolean {
    SCENES[this.#place].drawAir(batch, camera, frame);
    drawWalls(batch, frame, state, WALL_COLOURS[this.#place]);
    drawGoal(batch, frame, state);
    this.#pieces.draw(batch, frame, state);
    // The boss lies under the balls, so that it never hides a number.
    const leaving = this.#boss.draw(batch, frame, state);
    const fading = this.cluster.draw(batch, frame, state);
    for (const ball of state.balls) {
      if (!ball.holds) continue;
      const { x, y } = this.cluster.placeOf(ball);
      (ball.holds === 'wisp' ? markWisp : markBomb)(
        batch,
        x,
        y,
        frame.reducedMotion ? 0 : frame.time + ball.id,
      );
    }
    return fading || leaving;
  }

  protected override drawGuide(batch: Batch, frame: FrameState, state: State, aim: Aim): void {
    this.#guide.draw(batch, frame, state, aim);
  }
}
