import type { Backdrop } from '../../../render/backdrop.ts';
import type { Batch } from '../../../render/batch.ts';
import type { Camera, Size } from '../../../render/camera.ts';
import type { FrameState, View } from '../../../render/view.ts';
import { drawHazard } from './art/hazards.ts';
import { drawWall } from './art/masonry.ts';
import { atlas } from './art/palette.ts';
import { drawPowerUp } from './art/props.ts';
import { Sky } from './art/sky.ts';
import { drawGround, drawPlants } from './art/terrain.ts';
import { WORLD } from '../level/types.ts';
import type { BazookaEvent } from '../rules/events.ts';
import type { State } from '../rules/state.ts';
import { hasFingers, type Sight } from '../controls/sight.ts';
import { Actors } from './actors.ts';
import { materials } from './bits.ts';
import { Clock } from './clock.ts';
import { Effects } from './effects.ts';
import { drawGuide, drawLesson } from './guide.ts';
import { drawBlocks, drawLooseThings, drawProjectiles } from './things.ts';

const SIZE: Size = { width: WORLD, height: WORLD };
/** How quickly a shake dies down, per second. */
const SETTLING = 7;

export class BazookaView implements View<State, BazookaEvent> {
  readonly atlas = atlas;
  readonly materials = materials;
  readonly #sky = new Sky();
  readonly #clock = new Clock();
  readonly #actors = new Actors();
  readonly #effects = new Effects();
  readonly #fingers = hasFingers();

  constructor(
    private readonly sight: Sight,
    private readonly playing: () => boolean,
  ) {}

  world(): Size {
    return SIZE;
  }

  backdrop(): Backdrop {
    return this.#sky.backdrop;
  }

  reset(state: State): void {
    this.sight.reset();
    this.#actors.reset(state);
    this.#effects.bits.clear();
    this.#effects.shake = 0;
  }

  react(event: BazookaEvent, state: State): void {
    this.#actors.react(event, state);
    this.#effects.react(event);
  }

  draw(batch: Batch, { bounds }: Camera, moment: FrameState, state: State): boolean {
    const { sight } = this;
    const { level, walls, powerUps } = state;
    const clock = this.#clock;
    const effects = this.#effects;
    clock.read(moment);
    sight.advance(clock.delta);
    effects.reducedMotion = moment.reducedMotion || !moment.settings.shake;
    effects.blood = moment.settings.blood === true;

    this.#sky.draw(batch, bounds, level, clock.time);
    drawPlants(batch, level, state.ground);
    for (let i = 0; i < walls.length; i++) drawWall(batch, walls[i], clock.step);
    drawBlocks(batch, state, clock);
    drawLooseThings(batch, state, clock);
    // Smoke stays behind the enemies, so that it never hides a ragdoll's flight.
    const smoking = effects.bits.draw(batch, clock, 'smoke');
    this.#actors.drawEnemies(batch, state, clock);
    for (let i = 0; i < level.hazards.length; i++) drawHazard(batch, level.hazards[i], clock.step);
    drawGround(batch, level, state.ground);
    for (let i = 0; i < powerUps.length; i++) drawPowerUp(batch, powerUps[i], clock.step);
    this.#actors.drawPlayer(batch, state, sight, clock);
    const flying = effects.bits.draw(batch, clock, 'rest');
    drawProjectiles(batch, bounds, state, clock, effects.bits);
    this.#actors.drawSigns(batch, state, clock);
    if (this.playing() && !state.finale) {
      drawGuide(batch, state, sight, clock.time);
      if (!moment.settings.taught && !sight.shown) drawLesson(batch, bounds, clock.time, this.#fingers);
    }

    effects.shake *= Math.exp(-SETTLING * clock.delta);
    const reach = effects.reducedMotion || effects.shake < 0.2 ? 0 : effects.shake;
    bounds.x += sight.jolt.x = reach * Math.sin(moment.time * 83);
    bounds.y += sight.jolt.y = reach * Math.cos(moment.time * 67) * 0.7;
    return smoking || flying;
  }
}
