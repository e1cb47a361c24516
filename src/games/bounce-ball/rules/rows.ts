import { below } from '../../../core/random.ts';
import { layRow, mirror, assignValues } from './layout.ts';
import { shatter } from './merge.ts';
import { DANGER_LINE, DIAMETER, type Emit, RADIUS, type State } from './state.ts';

export const DESCENT_TICKS = 20;
/** An obstacle crumbles here, before a ball that is caught under it could lose the run. */
const CRUMBLE_LINE = DANGER_LINE - 2 * DIAMETER;
/** Endless play tops up a board with fewer balls than this. */
const FEWEST_BALLS = 10;
const ENDLESS_ROWS = ['oooo', 'oooo', 'oooo', 'osoo', 'sooo'];
const MOST_ROW_OBSTACLES = 6;

export const isRowDue = ({ goal, balls, patience, misses }: State): boolean =>
  (patience > 0 && misses >= patience) || (goal === 'score' && balls.length < FEWEST_BALLS);

/** Lays a row just above the ceiling, ready to slide in. */
export function addRow(state: State, emit: Emit): void {
  const endless = state.goal === 'score';
  const odd = ++state.rows % 2;
  state.misses = 0;
  if (endless) {
    state.dealCap = Math.max(state.dealCap, state.highest / 16);
    state.patience = Math.max(2, 4 - Math.floor(state.rows / 12));
  }
  const kinds = endless && state.obstacles.length < MOST_ROW_OBSTACLES ? ENDLESS_ROWS.length : 1;
  layRow(state, mirror(ENDLESS_ROWS[below(state, kinds)], odd), odd, -RADIUS, 2);
  // A row must not contain the number to be reached.
  if (state.goal === 'reach') assignValues(state, Math.max(16, state.target / 64), 6);
  else assignValues(state, state.dealCap, 5);
  emit({ type: 'row' });
}

/** One tick of the slide. After the last, the old top row is let go, to nest under the new one. */
export function descend(state: State, emit: Emit): void {
  const { balls, obstacles } = state;
  const done = state.clock >= DESCENT_TICKS;
  for (const ball of balls) {
    ball.y += DIAMETER / DESCENT_TICKS;
    ball.loose ||= done && ball.y > DIAMETER && ball.y < 2 * DIAMETER;
  }
  for (const obstacle of obstacles.toReversed()) {
    obstacle.y += DIAMETER / DESCENT_TICKS;
    if (obstacle.y > CRUMBLE_LINE) shatter(state, obstacle, 0, emit);
  }
}
