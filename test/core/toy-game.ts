import fc from 'fast-check';
import * as v from 'valibot';
import { below, seeded } from '../../src/core/random.ts';
import { Run } from '../../src/core/run.ts';
import { wholeNumber } from '../../src/core/schemas.ts';
import { commonSettings, optionsOf } from '../../src/core/settings.ts';

export const FUSE = 600;

/** Spend coins on dice before the fuse burns down. A coin drops in now and then. */
export const toy = {
  tag: 'toy-dice',
  title: 'Toy Dice',
  tagline: 'Roll before the fuse burns down.',
  modes: {
    free: { label: 'Free', summary: '' },
    levels: { label: 'Levels', summary: '', levelled: true },
    custom: { label: 'Custom', summary: '', takesPuzzle: true },
  },
  settings: {
    sides: { label: 'Sides', default: 6, min: 2, max: 12, step: 2, affectsRules: true },
    ...commonSettings,
  },
  metrics: {},
  rules: {
    version: 2,
    stateSchema: v.object({
      random: v.number(),
      fuse: wholeNumber(),
      coins: wholeNumber(),
      sides: wholeNumber(),
      score: wholeNumber(),
    }),
    inputSchema: wholeNumber(1, 3),
    create: ({ seed, options }) => ({
      ...seeded(seed),
      fuse: FUSE,
      coins: 5,
      sides: options.sides,
      score: 0,
    }),
    apply(state, dice, emit) {
      if (dice > state.coins) return false;
      state.coins -= dice;
      state.score += dice * (1 + below(state, state.sides));
      emit({ type: 'roll' });
      return true;
    },
    tick(state, emit) {
      if (below(state, 40) === 0) state.coins++;
      if (--state.fuse === 0) emit({ type: 'bang' });
    },
    applyOptions(state, { sides }) {
      state.sides = sides;
    },
    grant: (state, powerUp) => powerUp === 'coin' && ++state.coins > 0,
    outcome: ({ fuse }) => (fuse === 0 ? 'lost' : undefined),
    standing: ({ score }) => ({ score, stars: 0, moves: 0, assists: 0, metrics: {} }),
  },
};

export const withRules = (changes) => ({ ...toy, rules: { ...toy.rules, ...changes } });
export const turnBased = withRules({
  tick: undefined,
  outcome: ({ coins }) => (coins === 0 ? 'won' : undefined),
});

export const begin = (game = toy, seed = 'seed', options = optionsOf(game.settings)) =>
  Run.begin(game, 'run', { setup: { mode: 'free' }, seed, options });

/** What a player might do, legal or not, as `[method of Run, argument]`. */
export const actions = fc.array(
  fc.oneof(
    fc.tuple(fc.constant('advance'), fc.nat(150)),
    fc.tuple(fc.constant('play'), fc.integer({ min: 1, max: 3 })),
    fc.tuple(
      fc.constant('applyOptions'),
      fc.record({ sides: fc.constantFrom(2, 6, 12) }, { noNullPrototype: true }),
    ),
    fc.tuple(fc.constant('grant'), fc.constantFrom('coin', 'wings')),
  ),
  { maxLength: 40, size: 'max' },
);

export function perform(run, list) {
  for (const [method, argument] of list) run[method](argument);
  return run;
}

export const runs = fc
  .tuple(fc.constantFrom(toy, turnBased), fc.string({ unit: 'binary' }), actions)
  .map(([game, seed, list]) => perform(begin(game, seed), list));

/** Two rolls, at ticks 10 and 30, and 35 ticks in all. */
export function shortRun() {
  const run = begin();
  run.advance(10);
  run.play(2);
  run.advance(20);
  run.play(1);
  run.advance(5);
  return run;
}

export const forAll = (...args) => fc.assert(fc.property(...args), { seed: 2048, numRuns: 200 });

export const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** For `assert.throws`: a `GameError` with this code, whose message names the cause. */
export const refusal = (code, message) => ({ name: 'GameError', code, message });
