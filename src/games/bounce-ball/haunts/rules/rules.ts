import type { Origin, Rules } from '../../../../core/game.ts';
import { roll } from '../../rules/cluster.ts';
import { CASCADE_TICKS, mergeNext } from '../../rules/merge.ts';
import { rules as classic } from '../../rules/rules.ts';
import { DANGER_LINE, DIAMETER, type Input } from '../../rules/state.ts';
import { comeToRest, end, enter, LONGEST_SETTLE, warn } from '../../rules/turn.ts';
import { blastReaches, hurtBoss, postsOf, takeBossTurn } from './bosses.ts';
import { combineAndRelease, explode, swallow } from './contents.ts';
import { reload } from './deal.ts';
import { layOut } from './layout.ts';
import { plotRoute } from './route.ts';
import { stateSchema } from './schemas.ts';
import { fly } from './shot.ts';
import { type Emit, type HauntsEvent, type State, wispsLeft } from './state.ts';

/** A ball that rests nearer than this to a portal falls in, so a shot always has room to come out. */
const PORTAL_CLEARANCE = DIAMETER - 0.01;

function create({ setup: { level = 1, seed } }: Origin): State {
  const state = layOut(level, seed);
  reload(state, 0);
  reload(state, 1);
  return state;
}

function isWon(state: State): boolean {
  if (state.goal === 'reach') return state.highest >= state.target;
  return wispsLeft(state) === 0 && !state.boss?.health;
}

function answer(state: State, emit: Emit): void {
  state.answered = true;
  state.clock = 0;
  if (state.boss) takeBossTurn(state, state.boss, emit);
  if (!state.tidal) return;
  for (const pool of state.whirlpools) pool.spin = pool.spin > 0 ? -1 : 1;
  emit({ type: 'tide' });
}

/** The cluster is at rest: portals take their balls, the run ends, the level answers, or a ball is loaded. */
function endTurn(state: State, emit: Emit): void {
  const lowest = comeToRest(state);
  if (state.portals.some((portal) => swallow(state, portal, PORTAL_CLEARANCE, emit)))
    return enter(state, 'settle');
  if (isWon(state)) return end(state, 'won', emit);
  if (lowest > DANGER_LINE || state.shots >= state.limit) return end(state, 'lost', emit);
  if (!state.answered) return answer(state, emit);
  warn(state, lowest, emit);
  reload(state, state.shots + 1);
  enter(state, 'aim');
  emit({ type: 'load' });
}

/** Sets off the next bomb, in the same rhythm as a cascade. Returns false if none is lit. */
function burnFuse(state: State, emit: Emit): boolean {
  if (state.fuses.length === 0) return false;
  if (state.clock < CASCADE_TICKS) return true;
  const bomb = state.fuses.shift()!;
  state.clock = 0;
  explode(state, bomb, emit);
  if (blastReaches(state.boss, bomb)) hurtBoss(state, emit);
  return true;
}

function tick(state: State, emit: Emit): void {
  if (state.phase === 'fly') {
    if (fly(state, emit)) enter(state, 'settle');
  } else if (state.phase === 'settle') {
    state.clock++;
    if (burnFuse(state, emit) || mergeNext(state, emit, combineAndRelease)) return;
    if (state.clock > LONGEST_SETTLE || !roll(state, postsOf(state))) endTurn(state, emit);
  }
}

function apply(state: State, input: Input, emit: Emit): boolean {
  if (state.phase !== 'aim') return false;
  if (input.type === 'swap') [state.loadedGhost, state.nextGhost] = [state.nextGhost, state.loadedGhost];
  else Object.assign(state, { route: plotRoute(state, input.angle), passed: 0, answered: false });
  return classic.apply(state, input, emit);
}

export const rules: Rules<State, Input, HauntsEvent> = {
  ...classic,
  version: 1,
  stateSchema,
  create,
  apply,
  tick,
};
