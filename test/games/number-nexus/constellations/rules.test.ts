import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as v from 'valibot';
import { seeded } from '../../../../src/core/random.ts';
import { NEIGHBOURS } from '../../../../src/games/number-nexus/constellations/rules/grid.ts';
import { levelOf } from '../../../../src/games/number-nexus/constellations/rules/level.ts';
import { LEVELS } from '../../../../src/games/number-nexus/constellations/rules/levels.ts';
import { rules } from '../../../../src/games/number-nexus/constellations/rules/rules.ts';
import { info } from '../../../../src/games/number-nexus/rules/info.ts';
import { assertGolden, byLevel } from '../../../support/golden.ts';
import { fieldOf } from './fields.ts';
import { beginLevel, LINES, win } from './lines.ts';
import { deal, randomBot } from './strategies.ts';

/** Every cell but 12 is open, and 4, 6, 18 and 20 have stars that a 32 lights. */
const OPEN = 16;
/** Its well is cell 22, and its stars are 8, 9 and 19. */
const WELL = 33;
const ALL_LEVELS = LEVELS.map((_, index) => index + 1);

test('a cell touches the six round it, and no others', () => {
  assert.deepEqual(NEIGHBOURS[12], [8, 9, 11, 13, 15, 16]);
  assert.equal(NEIGHBOURS.flat().length / 2, 54);
});

test('only equal neighbours link, each once, and a refused chain changes nothing', () => {
  const { merge, state } = fieldOf(OPEN, {
    0: 4,
    1: 4,
    2: 8,
    3: 4,
    7: ['frozen', 4],
    4: 4,
    22: ['wild'],
    23: ['wild'],
  });
  const before = structuredClone(state);
  for (const chain of [[], [0], [1, 3], [1, 2], [0, 1, 0], [4, 7], [0, 99], [22, 23]])
    assert.equal(merge(...chain), false, `${chain}`);
  assert.deepEqual(state, before);
});

test('a chain doubles, four double twice, and five leave a wild bubble where they began', () => {
  const made = (...chain) => {
    const { merge, at } = fieldOf(OPEN, { 0: 4, 1: 4, 2: 4, 3: 4, 5: 4, 9: 4 });
    merge(...chain);
    return [at(chain.at(-1)).value, at(chain[0]).kind];
  };
  assert.deepEqual(made(0, 1, 2), [8, 'plain']);
  assert.deepEqual(made(0, 1, 2, 3), [16, 'plain']);
  assert.deepEqual(made(9, 5, 1, 2, 3), [16, 'wild']);
});

test('a cascade lights a star, which takes the bubble, and a smaller merge does not', () => {
  const short = fieldOf(OPEN, { 0: 8, 4: 8, 2: 16 });
  short.merge(0, 4);
  assert.deepEqual([short.state.lit, short.at(4).value], [[], 16]);
  const { merge, state, at } = fieldOf(OPEN, { 0: 8, 4: 8, 5: 16 });
  merge(0, 4);
  assert.deepEqual(state.lit, [4]);
  assert.notEqual(at(4).id, 4);
});

test('ice breaks a layer at a time, only beside the end of a chain, and is not pulled', () => {
  const { merge, at } = fieldOf(OPEN, {
    0: 4,
    1: 4,
    2: ['frozen', 8],
    5: ['deepFrozen', 8],
    4: 16,
    7: ['frozen', 8],
  });
  merge(0, 1);
  assert.deepEqual(
    [2, 5, 7].map((cell) => at(cell).kind),
    ['plain', 'frozen', 'frozen'],
  );
  assert.equal(at(1).value, 8);
});

test('a wild bubble carries the value of its chain, and cannot join two values', () => {
  const { merge, at } = fieldOf(OPEN, { 0: 64, 1: ['wild'], 2: 8 });
  assert.equal(merge(0, 1, 2), false);
  merge(0, 1);
  assert.deepEqual([at(1).kind, at(1).value], ['plain', 128]);
});

test('an anchored bubble links and cascades, but stays as it is', () => {
  const { merge, at } = fieldOf(OPEN, { 0: ['anchored', 8], 1: 8, 2: ['anchored', 16] });
  merge(1, 0);
  assert.deepEqual(
    [0, 1, 2].map((cell) => at(cell).value),
    [8, 32, 16],
  );
});

test('a gap draws a comet toward the well, which takes it', () => {
  const { merge, state, events } = fieldOf(WELL, { 15: ['comet'], 18: 16, 14: 16 });
  merge(18, 14);
  assert.ok(events.some(({ type, bubble }) => type === 'deliver' && bubble.id === 15));
  assert.ok(state.bubbles.every(({ kind }) => kind !== 'comet'));
});

test('dark matter takes the lowest bubble beside it, unless the move cleared some', () => {
  const darkAfter = (...chain) => {
    const { merge, state } = fieldOf(OPEN, {
      0: ['dark'],
      24: ['dark'],
      1: 64,
      2: 64,
      9: 64,
      4: 8,
      20: 4,
      10: 64,
    });
    merge(...chain);
    return state.bubbles.filter(({ kind }) => kind === 'dark').map(({ cell }) => cell);
  };
  assert.deepEqual(darkAfter(9, 10), [0, 20, 24]);
  assert.deepEqual(darkAfter(2, 1), [24]);
});

test('one undo a level takes a move back whole, and the same move then deals the same', () => {
  const run = beginLevel(60);
  const start = structuredClone(run.state);
  const move = { type: 'merge', chain: LINES[59][0] };
  assert.equal(run.play({ type: 'undo' }), false);
  run.play(move);
  const { bubbles } = structuredClone(run.state);
  assert.ok(run.play({ type: 'undo' }));
  assert.deepEqual(run.state, { ...start, undoUsed: true });
  run.play(move);
  assert.deepEqual(run.state.bubbles, bubbles);
  assert.equal(run.play({ type: 'undo' }), false);
  assert.deepEqual([win(run).report().stars, run.report().assists], [3, 1]);
});

test('every level can be won with three stars', () => {
  assert.equal(info.modes.constellations.lastLevel, LEVELS.length);
  for (const level of ALL_LEVELS) {
    const { outcome, stars } = win(beginLevel(level)).report();
    assert.deepEqual({ level, outcome, stars }, { level, outcome: 'won', stars: 3 });
  }
});

test('random play keeps the state valid, and loses with no stars once the moves run out', () => {
  const dice = seeded('random play');
  const lost = ALL_LEVELS.filter((level) => {
    const run = beginLevel(level);
    while (!run.outcome) {
      assert.ok(run.play({ type: 'merge', chain: randomBot(run.state, dice).map(({ id }) => id) }));
      assert.deepEqual(v.parse(rules.stateSchema, run.state), run.state);
    }
    if (run.outcome === 'lost') assert.equal(run.report().stars, 0);
    return run.outcome === 'lost' && run.report().moves === levelOf({ level }).moves;
  });
  assert.ok(lost.length > 40, `${lost.length} lost`);
});

test('a state that does not fit its level is refused', () => {
  const state = deal(OPEN);
  for (const damage of [
    { level: 1 },
    { lit: [0] },
    { lit: [4, 4] },
    { moves: 99 },
    { nextId: 3 },
    { previous: deal(1) },
  ])
    assert.equal(v.is(rules.stateSchema, { ...state, ...damage }), false, Object.keys(damage)[0]);
});

test('released levels keep their deals, limits and results', () => {
  const texts = ALL_LEVELS.map((level) =>
    JSON.stringify([LEVELS[level - 1], deal(level), win(beginLevel(level)).state]),
  );
  assertGolden(new URL('levels.golden.json', import.meta.url), byLevel(texts));
});
