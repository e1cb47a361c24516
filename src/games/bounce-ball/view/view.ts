import type { Batch } from '../../../render/batch.ts';
import type { Backdrop } from '../../../render/backdrop.ts';
import { bloom } from '../../../render/bloom.ts';
import type { Camera, Size } from '../../../render/camera.ts';
import type { FrameState, View } from '../../../render/view.ts';
import type { Aim } from '../controls/aim.ts';
import { Cluster } from './art/cluster.ts';
import { Effects } from './art/effects.ts';
import { graveyard } from './art/graveyard.ts';
import { drawGuide, drawPull } from './art/guide.ts';
import { materials } from './art/materials.ts';
import { drawDust, drawWebs } from './art/scenery.ts';
import { Slingshot } from './art/slingshot.ts';
import { Tutorial } from './art/tutorial.ts';
import { drawGoal, drawWalls } from './art/walls.ts';
import { CENTRE, WORLD } from './layout.ts';
import type { BounceEvent, State } from '../rules/state.ts';

export class BounceView implements View<State, BounceEvent> {
  readonly materials = materials;
  readonly bloom = bloom({ reach: 72, threshold: 0.25, strength: 1 });
  /** It never zooms: moving it shakes the screen. */
  readonly panZoom = { ...CENTRE, zoom: 1, scale: 1 };
  protected readonly cluster = new Cluster();
  protected readonly effects = new Effects();
  protected readonly slingshot = new Slingshot();
  readonly #tutorial = new Tutorial();
  protected box: Size = WORLD;

  constructor(private readonly aim: Aim) {}

  world(): Size {
    return WORLD;
  }

  backdrop(): Backdrop {
    return graveyard(this.box);
  }

  reset(state: State): void {
    this.cluster.reset(state);
    this.effects.reset();
    Object.assign(this.panZoom, CENTRE);
  }

  react(event: BounceEvent, state: State): void {
    this.cluster.react(event, state);
    this.effects.react(event);
    this.slingshot.react(event);
  }

  draw(batch: Batch, camera: Camera, frame: FrameState, state: State): boolean {
    const { delta, live, reducedMotion, time } = frame;
    const teaching = live && !frame.settings.taught && !state.shots && !this.aim.ready && !this.aim.sling;
    const aim = teaching ? this.#tutorial.aim : this.aim;
    this.box = camera.bounds;
    this.aim.sweep(delta);
    if (teaching) this.#tutorial.advance(delta);

    const fading = this.drawBoard(batch, camera, frame, state);
    if (aim.ready && state.phase === 'aim') this.drawGuide(batch, frame, state, aim);
    this.slingshot.draw(batch, frame, state, aim);
    const playing = this.effects.draw(batch, frame);
    drawPull(batch, aim);
    if (teaching) this.#tutorial.draw(batch);

    const shake = reducedMotion ? 0 : this.effects.shake;
    this.panZoom.x = CENTRE.x + shake * Math.sin(time * 71);
    this.panZoom.y = CENTRE.y + shake * Math.cos(time * 53);
    return fading || playing;
  }

  /** All that lies under the guide. Returns true while it wants another frame. */
  protected drawBoard(batch: Batch, camera: Camera, frame: FrameState, state: State): boolean {
    drawDust(batch, camera, frame);
    drawWebs(batch, camera);
    drawWalls(batch, frame, state);
    drawGoal(batch, frame, state);
    return this.cluster.draw(batch, frame, state);
  }

  protected drawGuide(batch: Batch, frame: FrameState, state: State, aim: Aim): void {
    drawGuide(batch, frame, state, aim);
  }
}
