import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { below, fraction, hash, pick, range, seeded, shuffle, weighted } from '../../src/core/random.ts';
import { forAll, viaJson } from './toy-game.ts';

const draws = (source, count) => Array.from({ length: count }, () => fraction(source));

/** Each outcome's count must be within five standard deviations of its share. */
function assertShares(draw, shares) {
  const trials = 30_000;
  const source = seeded('shares');
  const counts = new Map();
  for (let trial = 0; trial < trials; trial++) {
    const outcome = String(draw(source, trial));
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  assert.deepEqual(new Set(counts.keys()), new Set(Object.keys(shares)));
  for (const [outcome, share] of Object.entries(shares)) {
    const error = Math.abs(counts.get(outcome) - trials * share);
    assert.ok(error < 5 * Math.sqrt(trials * share * (1 - share)), `${outcome} is off by ${error}`);
  }
}
const evenly = (outcomes) =>
  Object.fromEntries([...outcomes].map((outcome) => [outcome, 1 / outcomes.length]));

test('a seed gives one stream, which carries on after saving', () => {
  forAll(fc.string({ unit: 'binary' }), fc.nat(20), (seed, used) => {
    const source = seeded(seed);
    const before = draws(source, used);
    assert.deepEqual([...before, ...draws(viaJson(source), 10)], draws(seeded(seed), used + 10));
  });
});

test('draws keep to their bounds', () => {
  forAll(fc.integer(), fc.integer({ min: 1, max: 1e6 }), (random, count) => {
    const source = { random };
    const index = below(source, count);
    const value = range(source, -3, count);
    assert.ok(Number.isInteger(index) && index >= 0 && index < count);
    assert.ok(value >= -3 && value < count);
  });
});

test('draws are even, and independent of the draw before', () => {
  assertShares((source) => pick(source, [...'abcde']), evenly('abcde'));
  assertShares((source) => 3 * below(source, 3) + below(source, 3), evenly('012345678'));
});

test('neighbouring seeds and salts give unrelated results', () => {
  assertShares((_, level) => below(seeded(`level ${level}`), 8), evenly('01234567'));
  assertShares((_, salt) => hash('text', salt) & 7, evenly('01234567'));
  assert.equal(new Set(['', '\0', '\0\0', 'ab', 'ba'].map((text) => hash(text))).size, 5);
});

test('weighted follows its weights, and never picks a zero', () => {
  assertShares((source) => weighted(source, [0, 1, 0, 3, 4, 0]), { 1: 1 / 8, 3: 3 / 8, 4: 4 / 8 });
});

test('shuffle makes every order as likely', () => {
  assertShares(
    (source) => shuffle(source, [...'abc']).join(''),
    evenly(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']),
  );
});
