import { loosenAround, TOUCH, within } from './cluster.ts';
import { type Ball, type Emit, LARGEST_VALUE, type Obstacle, type State } from './state.ts';

/** Ticks between the merges of a cascade, so that each is seen and heard. */
export const CASCADE_TICKS = 8;
const BREAK_POINTS = 50;

/** Makes one ball of two. A mode whose balls hold more than a number has its own. */
type Join<S, E> = (state: S, kept: Ball, swallowed: Ball, emit: E) => void;

export function award(state: State, points: number): number {
  state.score = Math.min(state.score + points, Number.MAX_SAFE_INTEGER);
  return points;
}

export function shatter(state: State, obstacle: Obstacle, points: number, emit: Emit): void {
  const { x, y, shape } = obstacle;
  state.obstacles.splice(state.obstacles.indexOf(obstacle), 1);
  loosenAround(state, obstacle);
  emit({ type: 'break', x, y, shape, points: award(state, points) });
}

export function strike(state: State, obstacle: Obstacle, emit: Emit): void {
  if (obstacle.hits === 0) return;
  if (--obstacle.hits === 0) shatter(state, obstacle, BREAK_POINTS, emit);
  else emit({ type: 'crack', x: obstacle.x, y: obstacle.y, id: obstacle.id });
}

export function remove(state: State, ball: Ball): void {
  state.balls.splice(state.balls.indexOf(ball), 1);
  loosenAround(state, ball);
}

type Numbered = Pick<Ball, 'x' | 'y' | 'value'>;

const touches = (ball: Numbered, other: Ball, value: number): boolean =>
  other.value === value && other !== ball && within(ball, other, TOUCH);

/** A merge is best made where the cascade can go on, or else in the highest place. */
const preference = (balls: Ball[], ball: Numbered): number =>
  (balls.some((other) => touches(ball, other, 2 * ball.value)) ? 1e4 : 0) - ball.y;

/** Of the equal balls that `ball` touches, the one that it merges with. */
export function partnerOf<B extends Ball>(balls: B[], ball: Numbered): B | undefined {
  let best: B | undefined;
  for (const other of balls)
    if (touches(ball, other, ball.value) && (!best || preference(balls, other) > preference(balls, best)))
      best = other;
  return best;
}

function merge<S extends State, E extends Emit>(state: S, ball: Ball, emit: E, join: Join<S, E>): void {
  const { balls } = state;
  const partner = partnerOf(balls, ball)!;
  const [kept, swallowed] =
    preference(balls, ball) > preference(balls, partner) ? [ball, partner] : [partner, ball];
  join(state, kept, swallowed, emit);
}

/** Doubles `kept`, takes `swallowed` away, and scores the merge. */
export function combine(state: State, kept: Ball, swallowed: Ball, emit: Emit): void {
  const value = kept.value * 2;
  remove(state, swallowed);
  // The last ball is the first to be looked at, so a cascade follows this one.
  state.balls.push(...state.balls.splice(state.balls.indexOf(kept), 1));
  kept.value = value;

  const chain = ++state.chain;
  const bank = state.shot.bounces > 0;
  if (bank && chain === 1) state.banks++;
  state.bestChain = Math.max(state.bestChain, chain);
  state.highest = Math.max(state.highest, value);
  const points = award(state, value * chain * (bank ? 2 : 1));
  const { x, y, id } = kept;
  emit({ type: 'merge', x, y, fromX: swallowed.x, fromY: swallowed.y, id, value, chain, bank, points });
  for (const obstacle of state.obstacles.filter((each) => within(each, kept, TOUCH)))
    strike(state, obstacle, emit);
  if (state.goal === 'score' && value >= state.target && value < LARGEST_VALUE) {
    state.target = 2 * value;
    emit({ type: 'milestone', name: 'highest', value });
  }
}

function burst(state: State, ball: Ball, emit: Emit): void {
  const { x, y, value } = ball;
  remove(state, ball);
  emit({ type: 'burst', x, y, value, points: award(state, 2 * value) });
}

const touchesEqual = ({ balls }: State, ball: Ball): boolean =>
  balls.some((other) => touches(ball, other, ball.value));

/** Makes the next merge or burst, `CASCADE_TICKS` after the last. Returns false if none is due. */
export function mergeNext<S extends State, E extends Emit>(
  state: S,
  emit: E,
  join: Join<S, E> = combine,
): boolean {
  for (let i = state.balls.length - 1; i >= 0; i--) {
    const ball = state.balls[i];
    const bursts = state.goal === 'clear' && ball.value >= state.target;
    if (!bursts && (ball.value === LARGEST_VALUE || !touchesEqual(state, ball))) continue;
    if (state.chain > 0 && state.clock < CASCADE_TICKS) return true;
    state.clock = 0;
    if (bursts) burst(state, ball, emit);
    else merge(state, ball, emit, join);
    return true;
  }
  return false;
}
