import { clamp, distance, type Point } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import type { FrameState } from '../../../../render/view.ts';
import {
  type Ball,
  type BounceEvent,
  CORNERS,
  DIAMETER,
  type Obstacle,
  RADIUS,
  type State,
} from '../../rules/state.ts';
import { BLOCK } from './materials.ts';
import { type BallPose, drawBall } from './ball.ts';
import { CRYSTAL, STEEL, WHITE } from './palette.ts';

/** How closely a drawn ball follows the rules' 60 Hz steps, per second. */
const FOLLOW = 45;
/** An impact spreads through the cluster this far, at this many units a second. */
const RIPPLE_REACH = 260;
const RIPPLE_SPEED = 1500;
const SPRING_SECONDS = 0.7;

/** From and to, in sixtieths of a block. Each half shows as one more hit is gone. */
const CRACKS = [
  [3, -2, -7, -13],
  [-7, -13, -4, -26],
  [3, -2, 14, 5],
  [14, 5, 26, 1],
  [3, -2, -8, 9],
  [-8, 9, -5, 26],
  [-8, 9, -26, 5],
  [3, -2, 17, -21],
];
const CRACK_WIDTH = 2.5;

interface BodyAnimation extends Point {
  /** Seconds since it was struck; below 0 while a ripple is on its way. */
  age: number;
  /** How far it then swells, as a share of its size. */
  swell: number;
  flash: number;
}

/** The balls and obstacles on the board, which wobble when they are struck. */
export class Cluster {
  readonly #animations = new Map<number, BodyAnimation>();
  /** From 0 to 1, as a lost board fades. */
  #faded = 0;

  reset({ phase }: State): void {
    this.#animations.clear();
    this.#faded = phase === 'lost' ? 1 : 0;
  }

  react(event: BounceEvent, { balls, obstacles }: State): void {
    if (event.type === 'load') {
      const ids = new Set([...balls, ...obstacles].map(({ id }) => id));
      for (const id of this.#animations.keys()) if (!ids.has(id)) this.#animations.delete(id);
    }
    if (!('id' in event)) return;
    const merged = event.type === 'merge';
    for (const body of [...balls, ...obstacles]) {
      const away = distance(body, event);
      const animation = this.#animationOf(body);
      if (body.id === event.id) {
        Object.assign(animation, {
          age: 0,
          swell: merged ? 0.5 : -0.16,
          flash: event.type === 'land' ? 0 : 0.8,
        });
      } else if ('value' in body && away < RIPPLE_REACH && animation.age > 0.2) {
        const swell = -0.16 * (1 - away / RIPPLE_REACH);
        Object.assign(animation, { age: -away / RIPPLE_SPEED, swell, flash: 0 });
      }
    }
  }

  /** Returns true while a lost board fades. */
  draw(batch: Batch, frame: FrameState, { balls, obstacles, phase }: State): boolean {
    if (phase === 'lost') this.#faded = Math.min(1, this.#faded + frame.delta);
    for (const obstacle of obstacles) drawBlock(batch, obstacle, this.#animate(obstacle, frame));
    for (const ball of balls) {
      const pose = this.#animate(ball, frame);
      drawBall(batch, ball.value, pose, 1 - 0.6 * clamp(3 * this.#faded - pose.y / 400, 0, 1));
    }
    return phase === 'lost' && this.#faded < 1;
  }

  /** Where a ball was last drawn. */
  placeOf(ball: Ball): Point {
    return this.#animationOf(ball);
  }

  #animationOf({ id, x, y }: Ball | Obstacle): BodyAnimation {
    if (!this.#animations.has(id))
      this.#animations.set(id, { x, y, age: SPRING_SECONDS, swell: 0, flash: 0 });
    return this.#animations.get(id)!;
  }

  #animate(body: Ball | Obstacle, { delta, reducedMotion, live }: FrameState): BallPose {
    const animation = this.#animationOf(body);
    const lag = live ? Math.exp(-FOLLOW * delta) : 0;
    const age = (animation.age += delta);
    const spring = reducedMotion || age < 0 || age > SPRING_SECONDS ? 0 : Math.exp(-9 * age);
    animation.x = body.x + (animation.x - body.x) * lag;
    animation.y = body.y + (animation.y - body.y) * lag;
    // A new row grows out of the ceiling.
    const grown = clamp((animation.y + RADIUS) / DIAMETER, 0, 1);
    const radius = (RADIUS - 1) * grown * (1 + animation.swell * spring * Math.sin(age * 22));
    return { x: animation.x, y: animation.y + (1 - grown) * RADIUS, radius, flash: animation.flash * spring };
  }
}

function drawBlock(batch: Batch, { shape, hits }: Obstacle, { x, y, radius }: BallPose): void {
  const size = radius / (RADIUS - 1);
  const halfWidth = CORNERS[shape][1].x * size;
  batch
    .sprite(BLOCK, x, y, halfWidth, -CORNERS[shape][0].y * size)
    .params(shape === 'hexagon' ? 1 : 0, Math.sign(hits), halfWidth)
    .tint(hits ? CRYSTAL : STEEL);
  const cracks = hits ? ((3 - hits) * CRACKS.length) / 2 : 0;
  for (const [fromX, fromY, toX, toY] of CRACKS.slice(0, cracks))
    batch.line(x + fromX, y + fromY, x + toX, y + toY, CRACK_WIDTH).tint(WHITE, size);
}
