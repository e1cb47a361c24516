// A sample. test/logic/arrow-escape-packs.slow.ts walks every level.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrowEscape } from '../../../src/games/arrow-escape/puzzle/kit.ts';
import { packs } from '../../../src/games/arrow-escape/rules/packs.ts';
import { DIFFICULTIES } from '../../../src/logic/puzzle.ts';
import { checkPackLevel } from '../../logic/check-pack.ts';
import { checkPackBoard } from './pack-checks.ts';
import { subject } from './reference.ts';

const { generate, grade } = arrowEscape;

for (const [pack, { sizes }] of Object.entries(packs)) {
  test(`${pack}: lessons and later levels clear by hints, and use their pieces`, () => {
    for (const level of [1, 2, 3, 4, 40, 90, 150]) checkPackBoard(pack, checkPackLevel(subject, pack, level));
  });

  test(`${pack}: free play takes a size and a difficulty`, () => {
    const { min, max } = sizes;
    for (const [width, height] of [
      [min, min],
      [min, max],
      [max, max],
    ])
      for (const difficulty of ['easy', 'expert'] as const) {
        const puzzle = generate({ pack, width, height, seed: 'a', difficulty });
        assert.deepEqual([puzzle.width, puzzle.height], [width, height]);
        checkPackBoard(pack, puzzle);
      }
    const totals = DIFFICULTIES.map((difficulty) =>
      ['a', 'b', 'c', 'd', 'e', 'f'].reduce(
        (sum, seed) => sum + grade(generate({ pack, width: 9, height: 9, seed, difficulty })),
        0,
      ),
    );
    assert.deepEqual(
      totals,
      totals.toSorted((a, b) => a - b),
    );
  });
}

test('the kit lists its packs, and refuses what they do not have', () => {
  assert.deepEqual(arrowEscape.packs, ['levels', 'mirrors', 'locks', 'switches']);
  assert.deepEqual(generate({ pack: 'levels', level: 7 }), generate({ level: 7 }));
  assert.throws(() => generate({ pack: 'hexes', level: 1 }), /pack/);
  assert.throws(() => generate({ pack: 'locks', level: 151 }), /level/);
  assert.throws(() => generate({ pack: 'locks', width: 5, height: 6, seed: 'a' }), /6 to 14/);
});
