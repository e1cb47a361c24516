import { fraction, pick } from '../../../core/random.ts';
import { TOUCH, within } from './cluster.ts';
import { traceShot } from './flight.ts';
import { type State, WIDEST_ANGLE } from './state.ts';

const ANGLE_STEP = 20;

/** The values that the guide can be seen to land on, each once for every angle that does. */
function valuesInSight(state: State): number[] {
  const values = [];
  for (let angle = -WIDEST_ANGLE; angle <= WIDEST_ANGLE; angle += ANGLE_STEP) {
    const { lands, end } = traceShot(state, angle);
    if (!lands) continue;
    for (const ball of state.balls)
      if (ball.value <= state.dealCap && within(ball, end, TOUCH)) values.push(ball.value);
  }
  return values;
}

/** The chance that a dealt ball is chosen to match the board. In endless play it falls with each row. */
const matchChance = ({ goal, rows }: State): number =>
  goal === 'score' ? Math.max(0.2, 0.7 - rows / 50) : 1;

/**
 * The ball to follow `loaded`. It matches one in sight, so one of the two in hand can merge. With
 * none in sight it matches `loaded`, and the two make a pair.
 */
export function deal(state: State): number {
  if (fraction(state) >= matchChance(state))
    return Math.max(2, state.dealCap >> Math.floor(5 * fraction(state)));
  const values = valuesInSight(state);
  // Two of a kind would leave nothing to swap for.
  const others = values.filter((value) => value !== state.loaded);
  if (others.length > 0) return pick(state, others);
  // The likeliest to be wanted next is what `loaded` is about to make.
  return values.length > 0 ? Math.min(2 * state.loaded, state.dealCap) : state.loaded;
}
