// What balls hold: wisps to free, and bombs.

import type { Point } from '../../../../core/maths.ts';
import { within } from '../../rules/cluster.ts';
import { award, combine, remove, shatter } from '../../rules/merge.ts';
import { type Ball, BLAST_RADIUS, type Emit, type State, wispsLeft } from './state.ts';

const WISP_POINTS = 200;

function release(state: State, ball: Ball, emit: Emit): void {
  const { x, y, holds } = ball;
  if (!holds) return;
  delete ball.holds;
  if (holds === 'bomb') state.fuses.push({ x, y });
  else emit({ type: 'free', x, y, left: wispsLeft(state), points: award(state, WISP_POINTS) });
}

export function combineAndRelease(state: State, kept: Ball, swallowed: Ball, emit: Emit): void {
  release(state, kept, emit);
  release(state, swallowed, emit);
  combine(state, kept, swallowed, emit);
}

function destroy(state: State, ball: Ball, emit: Emit): void {
  release(state, ball, emit);
  remove(state, ball);
}

/** Takes away the balls whose centres are within `reach` of `place`. Returns whether there were any. */
export function swallow(state: State, place: Point, reach: number, emit: Emit): boolean {
  const taken = state.balls.filter((ball) => within(ball, place, reach));
  for (const ball of taken) {
    destroy(state, ball, emit);
    emit({ type: 'vanish', x: ball.x, y: ball.y, value: ball.value });
  }
  return taken.length > 0;
}

/** Destroys the balls and crystal in reach, which lights any other bombs among them. */
export function explode(state: State, bomb: Point, emit: Emit): void {
  const caught = state.balls.filter((ball) => within(ball, bomb, BLAST_RADIUS));
  const popped = caught.map(({ x, y, value }) => ({ x, y, value }));
  const points = award(
    state,
    caught.reduce((sum, { value }) => sum + value, 0),
  );
  emit({ type: 'blast', x: bomb.x, y: bomb.y, popped, points });
  for (const ball of caught) destroy(state, ball, emit);
  for (const obstacle of state.obstacles.toReversed())
    if (obstacle.hits > 0 && within(obstacle, bomb, BLAST_RADIUS)) shatter(state, obstacle, 0, emit);
}
