import { type Origin, type Rules, TICKS_PER_SECOND } from '../../../core/game.ts';
import { hash } from '../../../core/random.ts';
import type { Settings } from '../../../core/settings.ts';
import { drift, separateBubbles } from './drift.ts';
import { previewMerge, isChain } from './merge.ts';
import { isOver, secondsLeft, starsOf } from './modes.ts';
import { grant, usePowerUp } from './power-ups.ts';
import { inputSchema, stateSchema } from './schemas.ts';
import { place, replenish, spawn } from './spawn.ts';
import {
  bubbleById,
  type Emit,
  type Input,
  type ModeName,
  type NexusEvent,
  POWER_UPS,
  type State,
  tierOf,
} from './state.ts';

const STARTING_VALUES = [2, 2, 4, 4, 8];
const SPEEDS: Record<string, number> = { slow: 0.12, medium: 0.24, fast: 0.48 };
const DELAYS: Record<string, number> = { slow: 66, medium: 30, fast: 12 };
const FIRST_REWARDED = 128;
const COUNTDOWN_FROM = 10;

const tuningOf = (options: Settings): State['tuning'] => ({
  count: Number(options.bubbleCount),
  speed: SPEEDS[String(options.floatSpeed)],
  delay: DELAYS[String(options.spawnRate)],
});

function create({ setup, seed, options }: Origin): State {
  const state: State = {
    random: hash(seed),
    mode: setup.mode as ModeName,
    bubbles: [],
    nextId: 0,
    score: 0,
    moves: 0,
    combo: 1,
    bestCombo: 1,
    highest: Math.max(...STARTING_VALUES),
    clock: 0,
    frozen: 0,
    waited: 0,
    charges: { freeze: 1, remove: 1, shuffle: 1 },
    assists: 0,
    tuning: tuningOf(options),
  };
  for (let i = 0; i < state.tuning.count; i++) place(state, STARTING_VALUES[i % STARTING_VALUES.length]);
  return state;
}

function mergeChain(state: State, ids: number[], emit: Emit): boolean {
  const chain = ids.map((id) => bubbleById(state, id));
  if (!isChain(chain)) return false;
  const merge = previewMerge(state, chain);
  const absorbed = merge.stages.flatMap((stage) => stage.absorbed);
  state.bubbles = state.bubbles.filter((bubble) => !absorbed.includes(bubble));
  merge.bubble.value = merge.value;
  separateBubbles(state.bubbles);
  state.score = Math.min(state.score + merge.points, Number.MAX_SAFE_INTEGER);
  state.moves++;
  state.combo = merge.combo;
  state.bestCombo = Math.max(state.bestCombo, merge.combo);
  emit(merge);
  while (state.highest < merge.value) raiseHighest(state, emit);
  replenish(state, emit);
  if (isOver(state)) emit({ type: 'end' });
  return true;
}

function raiseHighest(state: State, emit: Emit): void {
  state.highest *= 2;
  emit({ type: 'milestone', name: 'highest', value: state.highest });
  const powerUp = POWER_UPS[tierOf(state.highest) % POWER_UPS.length];
  if (state.highest >= FIRST_REWARDED && grant(state, powerUp)) emit({ type: 'charge', powerUp });
}

function tick(state: State, emit: Emit): void {
  if (state.bubbles.length >= state.tuning.count) state.waited = 0;
  else if (++state.waited >= state.tuning.delay) spawn(state, emit);

  if (state.frozen > 0) {
    if (--state.frozen === 0) emit({ type: 'thaw' });
    return;
  }
  state.clock++;
  drift(state);
  if (state.mode !== 'timed' || state.clock % TICKS_PER_SECOND !== 0) return;
  const seconds = secondsLeft(state);
  if (seconds <= COUNTDOWN_FROM) emit(seconds > 0 ? { type: 'countdown', seconds } : { type: 'end' });
}

export const rules: Rules<State, Input, NexusEvent> = {
  version: 1,
  stateSchema,
  inputSchema,
  create,
  tick,
  grant,
  apply: (state, input, emit) =>
    input.type === 'merge' ? mergeChain(state, input.chain, emit) : usePowerUp(state, input, emit),
  applyOptions(state, options, emit) {
    state.tuning = tuningOf(options);
    // Bubbles are added at once, so that the setting visibly works. Extra ones stay until they are merged.
    while (state.bubbles.length < state.tuning.count) spawn(state, emit);
  },
  outcome: (state) => (isOver(state) ? 'won' : undefined),
  standing: (state) => ({
    score: state.score,
    stars: starsOf(state),
    moves: state.moves,
    assists: state.assists,
    metrics: { highest: state.highest, combo: state.bestCombo },
  }),
};
