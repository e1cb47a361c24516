import { clamp, distance, type Point } from '../../../../core/maths.ts';
import { type Batch, SHAPE } from '../../../../render/batch.ts';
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
import { orb } from './orb.ts';
import { CRYSTAL, STEEL, WHITE } from './palette.ts';
import { type Stroke, strokeOf } from './stroke.ts';

/** How closely a piece follows the rules' 60 Hz steps, per second. */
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
].map(strokeOf);
const CRACK_WIDTH = 2.5;

interface Piece extends Point {
  /** Seconds since it was struck; below 0 while a ripple is on its way. */
  age: number;
  /** How far it then swells, as a share of its size. */
  swell: number;
  flash: number;
}

/** The balls and obstacles on the board, which wobble when they are struck. */
export class Cluster {
  readonly #pieces = new Map<number, Piece>();
  /** From 0 to 1, as the light drains out of a lost board. */
  #drained = 0;

  reset({ phase }: State): void {
    this.#pieces.clear();
    this.#drained = phase === 'lost' ? 1 : 0;
  }

  react(event: BounceEvent, { balls, obstacles }: State): void {
    if (event.type === 'load') {
      const ids = new Set([...balls, ...obstacles].map(({ id }) => id));
      for (const id of this.#pieces.keys()) if (!ids.has(id)) this.#pieces.delete(id);
    }
    if (!('id' in event)) return;
    const merged = event.type === 'merge';
    for (const body of [...balls, ...obstacles]) {
      const away = distance(body, event);
      const piece = this.#pieceOf(body);
      if (body.id === event.id) {
        Object.assign(piece, { age: 0, swell: merged ? 0.5 : -0.16, flash: event.type === 'land' ? 0 : 0.8 });
      } else if ('value' in body && away < RIPPLE_REACH && piece.age > 0.2) {
        Object.assign(piece, {
          age: -away / RIPPLE_SPEED,
          swell: -0.16 * (1 - away / RIPPLE_REACH),
          flash: 0,
        });
      }
    }
  }

  /** Returns true while a lost board fades. */
  draw(batch: Batch, moment: FrameState, { balls, obstacles, phase }: State): boolean {
    if (phase === 'lost') this.#drained = Math.min(1, this.#drained + moment.delta);
    for (let i = 0; i < obstacles.length; i++) {
      this.#pose(obstacles[i], moment);
      drawBlock(batch, obstacles[i]);
    }
    for (let i = 0; i < balls.length; i++) {
      this.#pose(balls[i], moment);
      orb.value = balls[i].value;
      orb.alpha = 1 - 0.6 * clamp(2 * this.#drained - orb.y / 400 + this.#drained, 0, 1);
      orb.draw(batch);
    }
    return phase === 'lost' && this.#drained < 1;
  }

  #pieceOf({ id, x, y }: Ball | Obstacle): Piece {
    if (!this.#pieces.has(id)) this.#pieces.set(id, { x, y, age: SPRING_SECONDS, swell: 0, flash: 0 });
    return this.#pieces.get(id)!;
  }

  /** Moves a piece on, and leaves its place, size and flash in `orb`. */
  #pose(body: Ball | Obstacle, { delta, reducedMotion, live }: FrameState): void {
    const piece = this.#pieces.get(body.id) ?? this.#pieceOf(body);
    const lag = live ? Math.exp(-FOLLOW * delta) : 0;
    const age = (piece.age += delta);
    const spring = reducedMotion || age < 0 || age > SPRING_SECONDS ? 0 : Math.exp(-9 * age);
    orb.x = piece.x = body.x + (piece.x - body.x) * lag;
    orb.y = piece.y = body.y + (piece.y - body.y) * lag;
    // A new row grows out of the ceiling.
    const grown = Math.max(0, Math.min(1, (piece.y + RADIUS) / DIAMETER));
    orb.y += (1 - grown) * RADIUS;
    orb.radius = (RADIUS - 1) * grown * (1 + piece.swell * spring * Math.sin(age * 22));
    orb.flash = piece.flash * spring;
  }
}

/** Where `orb` is posed. */
function drawBlock(batch: Batch, { shape, hits }: Obstacle): void {
  const size = orb.radius / (RADIUS - 1);
  const halfWidth = CORNERS[shape][1].x * size;
  batch
    .sprite(BLOCK, orb.x, orb.y, halfWidth, -CORNERS[shape][0].y * size)
    .params(shape === 'hexagon' ? 1 : 0, Math.sign(hits), halfWidth)
    .tint(hits ? CRYSTAL : STEEL);
  const cracks = hits ? ((3 - hits) * CRACKS.length) / 2 : 0;
  for (let i = 0; i < cracks; i++) drawCrack(batch, CRACKS[i]);
}

function drawCrack(batch: Batch, { x, y, length, angle }: Stroke): void {
  batch
    .sprite(SHAPE, orb.x + x, orb.y + y, (length + CRACK_WIDTH) / 2, CRACK_WIDTH / 2)
    .round(CRACK_WIDTH / 2)
    .rotate(angle)
    .tint(WHITE, orb.radius / (RADIUS - 1));
}
