import { below } from '../../../core/random.ts';
import { layRow, mirror, paint } from './layout.ts';
import { shatter } from './merge.ts';
import { DANGER_LINE, DIAMETER, type Emit, RADIUS, type State } from './state.ts';

export const DESCENT_TICKS = 20;
/** An obstacle crumbles here, before a ball that is caught under it could lose the run. */
const CRUMBLE_LINE = DANGER_LINE - 2 * DIAMETER;
/** Endless play tops up a board with fewer balls than this. */
const SPARSE = 10;
const ENDLESS_ROWS = ['oooo', 'oooo', 'oooo', 'osoo', 'sooo'];
const CLUTTERED = 6;

export const isRowDue = ({ goal, balls, patience, misses }: State): boolean =>
  (patience > 0 && misses >= patience) || (goal === 'score' && balls.length < SPARSE);

/** Lays a row just above the ceiling, ready to slide in. */
export function addRow(state: State, emit: Emit): void {
  const endless = state.goal === 'score';
  const odd = ++state.rows % 2;
  state.misses = 0;
  if (endless) {
    state.dealCap = Math.max(state.dealCap, state.highest / 16);
    state.patience = Math.max(2, 4 - Math.floor(state.rows / 12));
  }
  const kinds = endless && state.obstacles.length < CLUTTERED ? ENDLESS_ROWS.length : 1;
  layRow(state, mirror(ENDLESS_ROWS[below(state, kinds)], odd), odd, -RADIUS, 2);
  // A row must not hand over the number to be reached.
  if (state.goal === 'reach') paint(state, Math.max(16, state.target / 64), 6);
  else paint(state, state.dealCap, 5);
  emit({ type: 'row' });
}

/** One tick of the slide. After the last, the old top row is let go, to nest under the new one. */
export function descend(state: State, emit: Emit): void {
  const { balls, obstacles } = state;
  const done = state.clock >= DESCENT_TICKS;
  for (let i = 0; i < balls.length; i++) {
    balls[i].y += DIAMETER / DESCENT_TICKS;
    balls[i].loose ||= done && balls[i].y > DIAMETER && balls[i].y < 2 * DIAMETER;
  }
  for (let i = obstacles.length - 1; i >= 0; i--) {
    obstacles[i].y += DIAMETER / DESCENT_TICKS;
    if (obstacles[i].y > CRUMBLE_LINE) shatter(state, obstacles[i], 0, emit);
  }
}
