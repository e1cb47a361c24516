import * as v from 'valibot';
import { common } from '../../src/core/messages/common.ts';
import { Run } from '../../src/core/run.ts';
import { wholeNumber } from '../../src/core/schemas.ts';
import { commonSettings } from '../../src/core/settings.ts';

export const words = (text) => common.verbatim({ text });

/** The least game there is: add numbers, and win at 100. Each 50 is a milestone. */
export const tally = {
  tag: 'toy-tally',
  title: words('Tally'),
  tagline: words(''),
  modes: {
    free: { label: words('Free'), summary: words('') },
    levels: { label: words('Levels'), summary: words(''), levelled: true },
  },
  settings: {
    bonus: {
      section: words('Play'),
      label: words('Bonus'),
      default: 0,
      min: 0,
      max: 5,
      step: 1,
      affectsRules: true,
    },
    ...commonSettings,
  },
  metrics: {},
  daily: { task: words(''), setup: () => ({ mode: 'levels', level: 7 }) },
  coinsPerStar: () => 50,
  milestones: [],
  rules: {
    version: 1,
    stateSchema: v.object({ sum: wholeNumber(), moves: wholeNumber(), bonus: wholeNumber() }),
    inputSchema: wholeNumber(1, 100),
    create: ({ options }) => ({ sum: 0, moves: 0, bonus: options.bonus }),
    apply(state, number, emit) {
      state.sum += number + state.bonus;
      state.moves++;
      emit(state.sum === 50 ? { type: 'milestone', name: 'sum', value: 50 } : { type: 'add' });
      return true;
    },
    tick() {},
    applyOptions: (state, { bonus }) => void (state.bonus = bonus),
    grant: (state) => ++state.bonus > 0,
    outcome: ({ sum }) => (sum >= 100 ? 'won' : undefined),
    standing: ({ sum, moves }) => ({ score: sum, stars: 2, moves, assists: 0, metrics: {} }),
  },
};

export const beginTally = (id = 'run', setup = { mode: 'free' }) =>
  Run.begin(tally, id, { setup, seed: setup.seed ?? 'seed', options: { bonus: 0 } });

export const tallyManifest = { ...tally, ranking: ['score'], boards: { daily: ['score'] }, achievements: [] };
