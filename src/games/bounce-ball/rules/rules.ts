import type { Origin, Rules } from '../../../core/game.ts';
import { hash } from '../../../core/random.ts';
import { roll } from './cluster.ts';
import { deal } from './deal.ts';
import { setUp } from './levels.ts';
import { mergeNext } from './merge.ts';
import { addRow, descend, DESCENT_TICKS, isRowDue } from './rows.ts';
import { inputSchema, stateSchema } from './schemas.ts';
import { fly, shoot } from './shot.ts';
import { type BounceEvent, DANGER_LINE, type Emit, type Input, type State } from './state.ts';
import { comeToRest, emptyState, end, enter, LONGEST_SETTLE, outcome, standing, warn } from './turn.ts';

function create({ setup, seed }: Origin): State {
  const { level = 0 } = setup;
  // A level is the same for everyone, unless a seed asks for a variation.
  const state = emptyState(level, hash(level ? (setup.seed ?? '') : seed, level));
  setUp(state);
  return state;
}

const isWon = ({ goal, balls, highest, target }: State): boolean =>
  goal === 'clear' ? balls.length === 0 : goal === 'reach' && highest >= target;

/** The cluster is at rest: the run ends, a row descends, or the next ball is loaded. */
function endTurn(state: State, emit: Emit): void {
  const lowest = comeToRest(state);
  // Each shot is judged once, though the cluster settles again after a row.
  // A merge does not reset the count; only a new row does.
  if (state.chain === 0 && state.shot.travelled > 0 && state.patience > 0) state.misses++;
  state.shot.travelled = 0;

  if (isWon(state)) return end(state, 'won', emit);
  if (lowest > DANGER_LINE) return end(state, 'lost', emit);
  if (isRowDue(state)) {
    enter(state, 'descend');
    return addRow(state, emit);
  }
  warn(state, lowest, emit);
  state.loaded = state.next;
  state.next = deal(state);
  enter(state, 'aim');
  emit({ type: 'load' });
}

function tick(state: State, emit: Emit): void {
  if (state.phase === 'fly') {
    if (fly(state, emit)) enter(state, 'settle');
  } else if (state.phase === 'settle') {
    state.clock++;
    if (!mergeNext(state, emit) && (state.clock > LONGEST_SETTLE || !roll(state))) endTurn(state, emit);
  } else if (state.phase === 'descend') {
    state.clock++;
    descend(state, emit);
    if (state.clock >= DESCENT_TICKS) enter(state, 'settle');
  }
}

function apply(state: State, input: Input, emit: Emit): boolean {
  if (state.phase !== 'aim') return false;
  if (input.type === 'swap') {
    [state.loaded, state.next] = [state.next, state.loaded];
    emit(input);
  } else {
    enter(state, 'fly');
    shoot(state, input.angle, input.power, emit);
  }
  return true;
}

export const rules: Rules<State, Input, BounceEvent> = {
  version: 1,
  stateSchema,
  inputSchema,
  create,
  apply,
  tick,
  outcome,
  standing,
};
