import type { Origin, Rules } from '../../../core/game.ts';
import { seeded } from '../../../core/random.ts';
import { levelOf } from '../level/choose.ts';
import { populate } from '../level/populate.ts';
import { type Level, POWER_UP_KINDS } from '../level/types.ts';
import { updateOptions } from './apply-options.ts';
import { burnFuses, moveBarrels } from './blast.ts';
import { dropWalls, moveBlocks } from './blocks.ts';
import { tickEnemyAi } from './enemy-ai.ts';
import { entitiesOf } from './entities.ts';
import type { BazookaEvent, Emit } from './events.ts';
import { MATERIAL_TRAITS } from './materials.ts';
import { overridesOf } from './options.ts';
import { Physics } from './physics.ts';
import { addPowerUp, applyInput, newPlayer, tickPlayer } from './player.ts';
import { moveProjectiles } from './projectiles.ts';
import { moveEnemy, moveShards } from './ragdoll.ts';
import { inputSchema, stateSchema } from './schemas.ts';
import { checkForEnd, outcomeOf, standingOf } from './scoring.ts';
import type { Simulation, Variant } from './simulation.ts';
import { type Input, type State, TALLIES } from './state.ts';

/** Each state's physics, built at its next tick. A copy of a state gets its own. */
const simulations = new WeakMap<State, Simulation>();

const CLASSIC: Variant = { materials: MATERIAL_TRAITS };

export function simulationOf(state: State, emit: Emit, variant = CLASSIC): Simulation {
  const sim = simulations.get(state) ?? {
    state,
    physics: new Physics(state, variant.materials),
    emit,
    variant,
  };
  simulations.set(state, sim);
  sim.emit = emit;
  return sim;
}

export const stateOf = (level: Level, { seed, options }: Pick<Origin, 'seed' | 'options'>): State => ({
  ...seeded(seed),
  ...entitiesOf(populate(level, overridesOf(options))),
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
});

/** The part of a tick that comes before the projectiles move. */
export function moveWorld(sim: Simulation): void {
  const { state } = sim;
  tickPlayer(sim);
  if (sim.physics.step()) {
    moveBlocks(sim);
    moveBarrels(sim);
    dropWalls(sim);
  }
  moveShards(sim);
  if (state.lull > 0) state.lull--;
  for (const enemy of state.enemies) moveEnemy(sim, enemy);
  for (const enemy of state.enemies) tickEnemyAi(sim, enemy);
  burnFuses(sim);
}

export const rules: Rules<State, Input, BazookaEvent> = {
  version: 1,
  stateSchema,
  inputSchema,
  create: (origin) => stateOf(levelOf(origin), origin),
  apply: applyInput,

  tick(state, emit) {
    const sim = simulationOf(state, emit);
    moveWorld(sim);
    moveProjectiles(sim);
    sim.physics.markAwakeBodies();
    checkForEnd(sim);
  },

  applyOptions(state, options, emit) {
    updateOptions(state, options);
    simulations.delete(state);
    emit({ type: 'tuned' });
  },

  grant(state, powerUp) {
    const kind = POWER_UP_KINDS.find((name) => name === powerUp);
    if (!kind) return false;
    addPowerUp(state, kind);
    state.tally.granted++;
    return true;
  },

  resume: (state) => void simulations.delete(state),
  outcome: outcomeOf,
  standing: standingOf,
};
