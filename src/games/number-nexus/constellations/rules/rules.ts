import type { Origin, Rules } from '../../../../core/game.ts';
import { hash } from '../../../../core/random.ts';
import { bubbleById } from '../../rules/state.ts';
import { isChain } from './chain.ts';
import { place, unblock } from './field.ts';
import { isWon, outcomeOf, starsFor } from './goals.ts';
import { levelOf } from './level.ts';
import { playChain } from './move.ts';
import { inputSchema, stateSchema } from './schemas.ts';
import type { ChartEvent, Emit, Input, State } from './state.ts';

/** A level deals the same whatever the seed, so that it is known to be winnable and its scores compare. */
function create({ setup: { level = 1 } }: Origin): State {
  const state: State = {
    random: hash(`constellations ${level}`, levelOf({ level }).deal),
    bubbles: [],
    nextId: 0,
    lit: [],
    score: 0,
    moves: 0,
    combo: 1,
    bestCombo: 1,
    highest: 2,
    level,
    previous: null,
    undoUsed: false,
  };
  for (const { cell, kind, value } of levelOf(state).pieces) place(state, cell, kind, value);
  unblock(state);
  return state;
}

function merge(state: State, ids: number[], emit: Emit): boolean {
  const chain = ids.map((id) => bubbleById(state, id));
  if (!isChain(chain)) return false;
  const { random, bubbles, nextId, lit, score, moves, combo, bestCombo, highest } = state;
  if (!state.undoUsed)
    state.previous = { random, bubbles: [...bubbles], nextId, lit, score, moves, combo, bestCombo, highest };
  playChain(state, chain, emit);
  return true;
}

function undo(state: State, emit: Emit): boolean {
  if (!state.previous) return false;
  Object.assign(state, state.previous, { previous: null, undoUsed: true });
  emit({ type: 'undo' });
  return true;
}

export const rules: Rules<State, Input, ChartEvent> = {
  version: 1,
  stateSchema,
  inputSchema,
  create,
  apply: (state, input, emit) =>
    input.type === 'merge' ? merge(state, input.chain, emit) : undo(state, emit),
  outcome: outcomeOf,
  standing: (state) => ({
    score: state.score,
    stars: isWon(state) ? starsFor(levelOf(state), state.moves) : 0,
    moves: state.moves,
    assists: Number(state.undoUsed),
    metrics: { highest: state.highest, combo: state.bestCombo },
  }),
};
