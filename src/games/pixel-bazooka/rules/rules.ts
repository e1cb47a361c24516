import type { Rules } from '../../../core/game.ts';
import { seeded } from '../../../core/random.ts';
import { levelOf } from '../level/choose.ts';
import { muster } from '../level/muster.ts';
import { POWER_UP_KINDS } from '../level/types.ts';
import type { Battle } from './battle.ts';
import { burnFuses, moveBarrels } from './blast.ts';
import { dropWalls, moveBlocks } from './blocks.ts';
import type { BazookaEvent, Emit } from './events.ts';
import { tickSentry } from './garrison.ts';
import { ordersOf } from './options.ts';
import { Physics } from './physics.ts';
import { command, empower, newPlayer, tickPlayer } from './player.ts';
import { moveProjectiles } from './projectiles.ts';
import { moveEnemy, moveShards } from './ragdoll.ts';
import { sceneOf } from './scene.ts';
import { inputSchema, stateSchema } from './schemas.ts';
import { type Input, type State, TALLIES } from './state.ts';
import { retune } from './tune.ts';
import { judge, outcomeOf, standingOf } from './verdict.ts';

/** Each state's physics, built at its next tick. A copy of a state gets its own. */
const battles = new WeakMap<State, Battle>();

export function battleOf(state: State, emit: Emit): Battle {
  const battle = battles.get(state) ?? { state, physics: new Physics(state), emit };
  battles.set(state, battle);
  battle.emit = emit;
  return battle;
}

export const rules: Rules<State, Input, BazookaEvent> = {
  version: 1,
  stateSchema,
  inputSchema,

  create(origin) {
    const { seed, options } = origin;
    const level = levelOf(origin);
    return {
      ...seeded(seed),
      ...sceneOf(muster(level, ordersOf(options))),
      level,
      options: { ...options },
      player: newPlayer(Number(options.hearts)),
      alerted: false,
      lull: 0,
      chain: 0,
      finale: 0,
      over: false,
      score: 0,
      tally: Object.fromEntries(TALLIES.map((name) => [name, 0])) as State['tally'],
    };
  },

  apply: command,

  tick(state, emit) {
    const battle = battleOf(state, emit);
    tickPlayer(battle);
    if (battle.physics.step()) {
      moveBlocks(battle);
      moveBarrels(battle);
      dropWalls(battle);
    }
    moveShards(battle);
    if (state.lull > 0) state.lull--;
    // Here and in all that runs each tick, an index spares the garbage of an iterator.
    const { enemies } = state;
    for (let i = 0; i < enemies.length; i++) moveEnemy(battle, enemies[i]);
    for (let i = 0; i < enemies.length; i++) tickSentry(battle, enemies[i]);
    burnFuses(battle);
    moveProjectiles(battle);
    battle.physics.noteWaking();
    judge(battle);
  },

  applyOptions(state, options, emit) {
    retune(state, options);
    battles.delete(state);
    emit({ type: 'tuned' });
  },

  grant(state, powerUp) {
    const kind = POWER_UP_KINDS.find((name) => name === powerUp);
    if (!kind) return false;
    empower(state, kind);
    state.tally.granted++;
    return true;
  },

  resume: (state) => void battles.delete(state),
  outcome: outcomeOf,
  standing: standingOf,
};
