import type { Origin, Outcome, Rules } from '../../../core/game.ts';
import { hash } from '../../../core/random.ts';
import { roll } from './cluster.ts';
import { deal } from './deal.ts';
import { setUp } from './levels.ts';
import { mergeNext } from './merge.ts';
import { addRow, descend, DESCENT_TICKS, isRowDue } from './rows.ts';
import { inputSchema, stateSchema } from './schemas.ts';
import { fly, shoot } from './shot.ts';
import {
  type BounceEvent,
  DANGER_LINE,
  DIAMETER,
  type Emit,
  type Input,
  RADIUS,
  SHOOTER,
  starsFor,
  type State,
} from './state.ts';

const WARNING_LINE = DANGER_LINE - 1.5 * DIAMETER;
/** Whatever still creeps this many ticks after the last merge is stopped where it is. */
const LONGEST_SETTLE = 150;
const SPARE_SHOT_POINTS = 100;

function create({ setup, seed }: Origin): State {
  const { level = 0 } = setup;
  const state: State = {
    // A level is the same for everyone, unless a seed asks for a variation.
    random: hash(level ? (setup.seed ?? '') : seed, level),
    level,
    goal: 'score',
    target: 128,
    par: 0,
    phase: 'aim',
    clock: 0,
    balls: [],
    obstacles: [],
    nextId: 0,
    shot: {
      ...SHOOTER,
      fromX: 0,
      fromY: 0,
      dx: 0,
      dy: -1,
      bounces: 0,
      spent: false,
      value: 2,
      power: 0,
      travelled: 0,
    },
    loaded: 2,
    next: 2,
    dealCap: 32,
    patience: level ? 0 : 4,
    misses: 0,
    rows: 0,
    warning: false,
    score: 0,
    shots: 0,
    chain: 0,
    bestChain: 0,
    banks: 0,
    highest: 0,
  };
  setUp(state);
  return state;
}

function enter(state: State, phase: State['phase']): void {
  state.phase = phase;
  state.clock = 0;
}

function end(state: State, outcome: Outcome, emit: Emit): void {
  if (outcome === 'won') state.score += SPARE_SHOT_POINTS * Math.max(0, state.par + 1 - state.shots);
  enter(state, outcome);
  emit({ type: 'end', outcome });
}

const isWon = ({ goal, balls, highest, target }: State): boolean =>
  goal === 'clear' ? balls.length === 0 : goal === 'reach' && highest >= target;

/** One shot can lower the cluster by a ball, and by another if it brings a row down. */
function warn(state: State, lowest: number, emit: Emit): void {
  const { warning, misses, patience } = state;
  state.warning = lowest + (misses + 1 === patience ? DIAMETER : 0) > WARNING_LINE;
  if (state.warning && !warning) emit({ type: 'warning' });
}

/** The cluster is at rest: the run ends, a row descends, or the next ball is loaded. */
function endTurn(state: State, emit: Emit): void {
  let lowest = 0;
  for (const ball of state.balls) {
    ball.loose = false;
    ball.vx = ball.vy = 0;
    lowest = Math.max(lowest, ball.y + RADIUS);
  }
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
  outcome: ({ phase }) => (phase === 'won' || phase === 'lost' ? phase : undefined),
  standing: ({ phase, score, par, shots, highest, bestChain, banks }) => ({
    score,
    stars: phase === 'won' ? starsFor(par, shots) : 0,
    moves: shots,
    assists: 0,
    metrics: { highest, chain: bestChain, banks },
  }),
};
