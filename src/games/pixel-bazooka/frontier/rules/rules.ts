import type { Rules } from '../../../../core/game.ts';
import { optionsOf } from '../../../../core/settings.ts';
import { ruleSettings } from '../../rules/options.ts';
import { applyInput } from '../../rules/player.ts';
import { moveWorld, rules as classic, simulationOf, stateOf } from '../../rules/rules.ts';
import { checkForEnd, outcomeOf, standingOf } from '../../rules/scoring.ts';
import { frontierLevelOf } from '../level/choose.ts';
import { type FrontierLevel, supplyOf } from '../level/types.ts';
import { bossOf, tickBoss } from './bosses.ts';
import { burn } from './fire.ts';
import { dropLoads, machineBlock, tethersOf } from './machines.ts';
import { choose, fire, moveShots } from './missiles.ts';
import { inputSchema, stateSchema } from './schemas.ts';
import {
  foesLeft,
  type FrontierEvent,
  type FrontierInput,
  type FrontierSimulation,
  type FrontierState,
  isAlive,
} from './state.ts';
import { FRONTIER } from './variant.ts';

export const frontierSimulationOf = (
  state: FrontierState,
  emit: (event: FrontierEvent) => void,
): FrontierSimulation => simulationOf(state, emit, FRONTIER) as FrontierSimulation;

export function frontierStateOf(level: FrontierLevel, seed: string): FrontierState {
  const state = stateOf(level, { seed, options: optionsOf(ruleSettings) });
  const blocks = [
    ...state.blocks,
    ...level.machines.map((machine, index) => machineBlock(machine, state.nextId + index)),
  ];
  return {
    ...state,
    level,
    blocks,
    nextId: blocks.length,
    bosses: level.bosses.map(bossOf),
    tethers: tethersOf(blocks),
    chosen: 'plain',
    stock: {
      cluster: supplyOf(level, 'cluster'),
      drill: supplyOf(level, 'drill'),
      fire: supplyOf(level, 'fire'),
    },
    plainShots: 0,
    clusterHit: false,
  };
}

export const rules: Rules<FrontierState, FrontierInput, FrontierEvent> = {
  version: 1,
  stateSchema,
  inputSchema,
  create: ({ setup, seed }) => frontierStateOf(frontierLevelOf(setup), seed),

  apply(state, input, emit) {
    if (typeof input === 'object') return fire(state, input, emit);
    return input === 'raise' || input === 'lower'
      ? applyInput(state, input, emit)
      : choose(state, input, emit);
  },

  tick(state, emit) {
    const sim = frontierSimulationOf(state, emit);
    moveWorld(sim);
    if (state.bosses.length > 0) tickBoss(sim, state.bosses[0], state.level.bosses[0]);
    burn(sim);
    moveShots(sim);
    dropLoads(sim);
    sim.physics.markAwakeBodies();
    checkForEnd(sim, foesLeft(state));
  },

  grant: (state, powerUp) => classic.grant!(state, powerUp),
  resume: (state) => classic.resume!(state),
  outcome: outcomeOf,

  standing(state) {
    const standing = standingOf(state);
    standing.metrics.kills += state.bosses.filter((boss) => !isAlive(boss)).length;
    return standing;
  },
};
