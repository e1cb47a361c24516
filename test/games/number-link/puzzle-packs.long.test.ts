import assert from 'node:assert/strict';
import { test } from 'node:test';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import { packs } from '../../../src/games/number-link/rules/packs.ts';
import type { Difficulty } from '../../../src/logic/puzzle.ts';
import { checkFair } from '../../logic/check-levels.ts';
import { checkPackLevel } from '../../logic/check-pack.ts';
import { bruteForce } from './brute-force.ts';
import { packSubject } from './pack-subject.ts';

for (const [pack, { sizes }] of Object.entries(packs)) {
  const subject = packSubject(pack);

  test(`${pack}: a brute force agrees that the lessons and the next level have one join`, () => {
    for (const level of [1, 2, 3, 4])
      assert.equal(bruteForce({ ...checkPackLevel(subject, pack, level), fill: false }).length, 1);
  });

  test(`${pack}: the last level is fair, and the same each time`, () => {
    assert.deepEqual(checkPackLevel(subject, pack, 150), numberLink.generate({ pack, level: 150 }));
  });

  test(`${pack}: free play keeps to the box, and to the difficulty`, () => {
    const puzzle = numberLink.generate({ pack, width: sizes.min, height: sizes.max, seed: 'box' });
    assert.deepEqual([puzzle.width, puzzle.height], [sizes.min, sizes.max]);
    checkFair(subject, puzzle);
    const gradeOf = (difficulty: Difficulty): number =>
      numberLink.grade(numberLink.generate({ pack, width: 8, height: 8, seed: 'grade', difficulty }));
    assert.ok(gradeOf('expert') > 1.5 * gradeOf('easy'));
  });
}

test('a change to a lesson that was dealt does not reach the next player', () => {
  numberLink.generate({ pack: 'walls', level: 1 }).walls!.length = 0;
  assert.equal(numberLink.generate({ pack: 'walls', level: 1 }).walls!.length, 3);
});

test('an order that no pack can fill is refused with its cause', () => {
  assert.throws(() => numberLink.generate({ pack: 'mirrors', level: 1 }), /at pack/);
  assert.throws(() => numberLink.generate({ pack: 'master', level: 151 }), /at level.*150/);
  assert.throws(() => numberLink.generate({ pack: 'warps', width: 10, height: 6, seed: '' }), /from 5 to 9/);
});
