import type { Backdrop } from '../../../render/backdrop.ts';
import type { Batch } from '../../../render/batch.ts';
import type { Camera, Size } from '../../../render/camera.ts';
import type { AtlasFrame } from '../../../render/pixels/frames.ts';
import type { FrameState, View } from '../../../render/view.ts';
import type { AimState, BazookaContext } from '../controls/aim-state.ts';
import { WORLD } from '../level/types.ts';
import type { BazookaEvent } from '../rules/events.ts';
import type { Trajectory } from '../rules/flight.ts';
import type { Aim, Projectile, State } from '../rules/state.ts';
import { Actors } from './actors.ts';
import { drawGuide, drawTutorial } from './aim-guide.ts';
import { drawWall } from './art/blocks.ts';
import { drawHazard } from './art/hazards.ts';
import { atlas } from './art/palette.ts';
import { drawPowerUp } from './art/props.ts';
import { Sky } from './art/sky.ts';
import { drawGround, drawPlants } from './art/terrain.ts';
import { Clock } from './clock.ts';
import { Effects } from './effects.ts';
import { drawBarrelsAndShards, drawBlocks, drawProjectiles } from './objects.ts';
import { BEHIND, IN_FRONT, materials } from './particles.ts';

const SIZE: Size = { width: WORLD, height: WORLD };
/** How quickly a shake dies down, per second. */
const SHAKE_DECAY = 7;

/** What a mode adds to the picture. */
export interface Layers {
  /** Over the blocks, and under the enemies and the ground. */
  drawBehind(batch: Batch, state: State, clock: Clock, effects: Effects): void;
  /** Over those, and under the projectiles. */
  drawInFront(batch: Batch, state: State, clock: Clock, effects: Effects): void;
  /** Returns true if the usual effects should pass over the event. */
  react(event: BazookaEvent, effects: Effects): boolean;
  pathsOf: (state: State, aim: Aim) => Trajectory[];
  spriteOf: (shot: Projectile) => AtlasFrame;
}

export class BazookaView implements View<State, BazookaEvent> {
  readonly atlas = atlas;
  readonly materials = materials;
  readonly #sky = new Sky();
  readonly #clock = new Clock();
  readonly #actors = new Actors();
  readonly #effects = new Effects();

  constructor(
    private readonly aimState: AimState,
    private readonly context: Pick<BazookaContext, 'playing' | 'touchOnly'>,
    private readonly layers?: Layers,
  ) {}

  world(): Size {
    return SIZE;
  }

  backdrop(): Backdrop {
    return this.#sky.backdrop;
  }

  reset(state: State): void {
    this.aimState.reset();
    this.#actors.reset(state);
    this.#effects.particles.clear();
    this.#effects.shake = 0;
  }

  react(event: BazookaEvent, state: State): void {
    this.#actors.react(event, state);
    if (!this.layers?.react(event, this.#effects)) this.#effects.react(event);
  }

  draw(batch: Batch, { bounds }: Camera, frame: FrameState, state: State): boolean {
    const { aimState, layers } = this;
    const { level, walls, powerUps } = state;
    const clock = this.#clock;
    const effects = this.#effects;
    clock.read(frame);
    aimState.advance(clock.delta);
    effects.reducedMotion = frame.reducedMotion || !frame.settings.shake;
    effects.blood = frame.settings.blood === true;

    this.#sky.draw(batch, bounds, level, clock.time);
    drawPlants(batch, level, state.ground);
    for (const wall of walls) drawWall(batch, wall, clock.step);
    drawBlocks(batch, state, clock);
    drawBarrelsAndShards(batch, state, clock);
    layers?.drawBehind(batch, state, clock, effects);
    // Smoke stays behind the enemies, so that it never hides a ragdoll's flight.
    const smoking = effects.particles.draw(batch, clock, BEHIND);
    this.#actors.drawEnemies(batch, state, clock);
    for (const hazard of level.hazards) drawHazard(batch, hazard, clock.step);
    drawGround(batch, level, state.ground);
    for (const powerUp of powerUps) drawPowerUp(batch, powerUp, clock.step);
    this.#actors.drawPlayer(batch, state, aimState, clock);
    layers?.drawInFront(batch, state, clock, effects);
    const flying = effects.particles.draw(batch, clock, IN_FRONT);
    drawProjectiles(batch, bounds, state, clock, effects.particles, layers?.spriteOf);
    this.#actors.drawMarkers(batch, state, clock);
    if (this.context.playing && !state.finale) {
      drawGuide(batch, state, aimState, clock.time, layers?.pathsOf);
      if (!frame.settings.taught && !aimState.shown)
        drawTutorial(batch, bounds, clock.time, this.context.touchOnly);
    }

    effects.shake *= Math.exp(-SHAKE_DECAY * clock.delta);
    const reach = effects.reducedMotion || effects.shake < 0.2 ? 0 : effects.shake;
    bounds.x += aimState.shakeOffset.x = reach * Math.sin(frame.time * 83);
    bounds.y += aimState.shakeOffset.y = reach * Math.cos(frame.time * 67) * 0.7;
    return smoking || flying;
  }
}
