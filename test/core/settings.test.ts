import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import * as v from 'valibot';
import { parseOrThrow } from '../../src/core/errors.ts';
import { setupErrors } from '../../src/core/messages/errors.ts';
import { defaultsOf, optionsOf, sameSettings, settingsSchema, valueSchema } from '../../src/core/settings.ts';
import { forAll, refusal, toy } from './toy-game.ts';

const read = (data) =>
  parseOrThrow(settingsSchema(toy.settings), data, 'bad-attribute', setupErrors.malformed);

test('any part of the defaults passes unchanged', () => {
  forAll(fc.subarray(Object.entries(defaultsOf(toy.settings))), (entries) => {
    assert.deepEqual(read(Object.fromEntries(entries)), Object.fromEntries(entries));
  });
});

test('a bad setting is refused by name', () => {
  for (const [data, cause] of [
    [{ sides: 14 }, /sides: .*<=12/],
    [{ sides: 5 }, /sides: Expected steps of 2/],
    [{ musicVolume: NaN }, /musicVolume/],
    [{ theme: 'plaid' }, /theme: .*plaid/],
    [{ muted: 'yes' }, /muted: .*boolean/],
    [{ colour: 1 }, /colour: Expected settings among sides/],
    [null, /Expected settings/],
  ]) {
    assert.throws(() => read(data), refusal('bad-attribute', cause));
  }
});

test('an error quotes only the start of a huge value', () => {
  assert.throws(() => read({ theme: 'x'.repeat(1e5) }), refusal('bad-attribute', /^.{0,250}$/));
});

test('decimal steps survive rounding, and values between them do not pass', () => {
  const schema = valueSchema({ default: 1, min: 0.1, max: 3, step: 0.1 });
  for (let tenths = 1; tenths <= 30; tenths++) {
    assert.ok(v.is(schema, tenths / 10), `${tenths / 10}`);
    assert.ok(!v.is(schema, tenths / 10 + 0.01));
  }
});

test('options are the settings that affect the rules', () => {
  assert.deepEqual(optionsOf(toy.settings), { sides: 6 });
  assert.deepEqual(optionsOf(toy.settings, { sides: 8, muted: true }), { sides: 8 });
});

test('settings are the same in any order, but not with a key more', () => {
  assert.ok(sameSettings({ a: 1, b: 2 }, { b: 2, a: 1 }));
  assert.ok(!sameSettings({ a: 1 }, { a: 1, b: 2 }));
  assert.ok(!sameSettings({ a: 1, b: 2 }, { a: 1 }));
});
