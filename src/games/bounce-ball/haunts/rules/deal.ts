import { below, pick } from '../../../../core/random.ts';
import { TOUCH, within } from '../../rules/cluster.ts';
import { WIDEST_ANGLE } from '../../rules/state.ts';
import { guideFor } from './route.ts';
import type { State } from './state.ts';

const ANGLE_STEP = 20;
const PROBE = { value: 2, ghost: false };
/** A ball that holds something is this many times likelier to be matched. */
const HOLDER_WEIGHT = 3;

/** The numbers that would merge somewhere along the guide, each once for every angle at which it would. */
function valuesInSight(state: State): number[] {
  const values = [];
  for (let angle = -WIDEST_ANGLE; angle <= WIDEST_ANGLE; angle += ANGLE_STEP) {
    const { end } = guideFor(state, angle, PROBE);
    if (end.kind !== 'land') continue;
    const growth = end.value / PROBE.value;
    for (const ball of state.balls)
      if (within(ball, end, TOUCH))
        for (let count = ball.holds ? HOLDER_WEIGHT : 1; count > 0; count--) values.push(ball.value / growth);
  }
  return values;
}

/** A ghost reaches buried balls, so it matches one that holds something. */
function wantedValues(state: State, ghost: boolean): number[] {
  const { balls, boss } = state;
  if (boss?.kind === 'kraken' && below(state, 2) === 0) return [boss.value, boss.value / 2];
  const holders = balls.filter(({ holds }) => holds);
  return ghost && holders.length > 0 ? holders.map(({ value }) => value) : valuesInSight(state);
}

/** Moves the next ball up, and deals one that has a use on the board as it is. */
export function reload(state: State, dealt: number): void {
  state.loaded = state.next;
  state.loadedGhost = state.nextGhost;
  state.nextGhost = state.ghostEvery > 0 && dealt % state.ghostEvery === 0;
  const values = wantedValues(state, state.nextGhost).filter((value) => value >= 2 && value <= state.dealCap);
  // Two of a kind would leave nothing to swap for.
  const others = values.filter((value) => value !== state.loaded);
  const choices = others.length > 0 ? others : values;
  // With nothing to match, two of the largest make a pair.
  state.next = choices.length > 0 ? pick(state, choices) : state.dealCap;
}
