import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { completeSetup, isOrdinary, setupAfter } from '../../src/core/setup.ts';
import { forAll, refusal, toy } from './toy-game.ts';

test('what was asked for chooses the mode', () => {
  assert.deepEqual(completeSetup(toy, {}), { mode: 'free' });
  assert.deepEqual(completeSetup(toy, { seed: '' }), { mode: 'free', seed: '' });
  assert.deepEqual(completeSetup(toy, { level: 7 }), { mode: 'levels', level: 7 });
  assert.deepEqual(completeSetup(toy, { mode: 'levels' }), { mode: 'levels', level: 1 });
  assert.deepEqual(completeSetup(toy, { puzzle: 'ab' }), { mode: 'custom', puzzle: 'ab' });
});

test('a setup keeps all that was asked for and is complete, or else is refused', () => {
  const mode = fc.constantFrom(...Object.keys(toy.modes));
  const fields = { mode, level: fc.nat(9), seed: fc.string(), puzzle: fc.string() };
  forAll(fc.record(fields, { requiredKeys: [] }), (asked) => {
    let setup;
    try {
      setup = completeSetup(toy, asked);
    } catch (error) {
      return assert.equal(error.code, 'bad-attribute');
    }
    assert.deepEqual({ ...setup, ...asked }, setup);
    assert.equal('level' in setup, setup.mode === 'levels');
    assert.equal('puzzle' in setup, setup.mode === 'custom');
    assert.deepEqual(completeSetup(toy, setup), setup);
  });
});

test('a bad setup is refused with its cause', () => {
  for (const [asked, cause] of [
    [{ mode: 'constructor' }, /mode: .*"free"/],
    ...[0, 1.5, NaN, 1e7, '3'].map((level) => [{ level }, /level: /]),
    [{ seed: 'x'.repeat(201) }, /seed: /],
    [{ puzzle: 'x'.repeat(200_001) }, /puzzle: /],
    [{ mode: 'free', level: 2 }, /has no levels/],
    [{ mode: 'free', puzzle: 'ab' }, /takes no puzzle/],
    [{ mode: 'custom' }, /needs a puzzle/],
  ]) {
    assert.throws(() => completeSetup(toy, asked), refusal('bad-attribute', cause));
  }
});

test('only a win moves on a level, and never past the last', () => {
  const at = (level) => ({ mode: 'levels', level });
  assert.deepEqual(setupAfter(toy, at(3), 'won'), at(4));
  assert.deepEqual(setupAfter(toy, at(3), 'lost'), at(3));
  assert.deepEqual(setupAfter(toy, at(1e6), 'won'), at(1e6));
  assert.deepEqual(setupAfter(toy, { mode: 'free' }, 'won'), { mode: 'free' });
});

test('a seed or a puzzle, even an empty one, is not ordinary', () => {
  assert.deepEqual([{ level: 2 }, { seed: '' }, { puzzle: '' }].map(isOrdinary), [true, false, false]);
});
