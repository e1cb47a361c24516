import assert from 'node:assert/strict';
import { test } from 'node:test';
import { zigZag } from '../../../../src/games/zig-zag/puzzle/kit.ts';
import { packs } from '../../../../src/games/zig-zag/rules/packs.ts';
import type { Difficulty } from '../../../../src/logic/puzzle.ts';
import { checkFair } from '../../../logic/check-levels.ts';
import { checkPackLevel } from '../../../logic/check-pack.ts';
import { everySolution } from './reference.ts';
import { packSubject } from './pack-subject.ts';

for (const [pack, { sizes }] of Object.entries(packs)) {
  const subject = packSubject(pack);

  test(`${pack}: a brute force agrees that the lessons and the next levels are unique`, () => {
    for (const level of [1, 2, 3, 4, 5])
      assert.equal(everySolution(checkPackLevel(subject, pack, level)).length, 1);
  });

  test(`${pack}: later levels are fair, and the same each time`, () => {
    for (const level of [40, 150])
      assert.deepEqual(checkPackLevel(subject, pack, level), zigZag.generate({ pack, level }));
  });

  test(`${pack}: free play keeps to the smallest and the longest box, and to the difficulty`, () => {
    for (const height of [sizes.min, sizes.max]) {
      const puzzle = zigZag.generate({ pack, width: sizes.min, height, seed: 'box' });
      assert.deepEqual([puzzle.width, puzzle.height], [sizes.min, height]);
      checkFair(subject, puzzle);
    }
    const gradeOf = (difficulty: Difficulty): number =>
      zigZag.grade(zigZag.generate({ pack, width: 6, height: 6, seed: 'grade', difficulty }));
    assert.ok(gradeOf('expert') > 2 * gradeOf('easy'));
  });
}

test('a change to a lesson that was dealt does not reach the next player', () => {
  zigZag.generate({ pack: 'warps', level: 1 }).walls.length = 0;
  assert.equal(zigZag.solve(zigZag.generate({ pack: 'warps', level: 1 })).count, 1);
});

test('an order that no pack can fill is refused with its cause', () => {
  assert.throws(() => zigZag.generate({ pack: 'bridges', level: 1 }), /at pack/);
  assert.throws(() => zigZag.generate({ pack: 'hexes', level: 151 }), /at level.*150/);
  assert.throws(() => zigZag.generate({ pack: 'shapes', width: 4, height: 6, seed: '' }), /from 5 to 11/);
});
