import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { IntlMessageFormat } from 'intl-messageformat';
import { ROOT } from '../../scripts/project.ts';
import { allMessages, isCatalogue, sourceFiles } from '../../scripts/translations/catalogues.ts';
import { defineMessages } from '../../src/core/catalogue.ts';
import { createTranslate, inEnglish } from '../../src/core/translate.ts';
import { pseudo } from '../support/pseudo-language.ts';

const messages = await allMessages();

const m = defineMessages('test', {
  apple: 'an apple',
  pear: 'a pear',
  basket: '{name} has {fruit}.',
  points: '{count, plural, =0 {no points} one {# point} other {# points}}',
});

test('a message is plain data, and is worded in the language that is asked for', () => {
  const polish = createTranslate('pl', {
    'test.points': '{count, plural, one {# punkt} few {# punkty} many {# punktów} other {# punktu}}',
  });
  const counts = [0, 1, 3, 25_000].map((count) => structuredClone(m.points({ count })));
  assert.deepEqual(counts.map(inEnglish), ['no points', '1 point', '3 points', '25,000 points']);
  assert.deepEqual(counts.map(polish), ['0 punktów', '1 punkt', '3 punkty', '25\u00a0000 punktów']);
  assert.equal(polish(m.apple), 'an apple');
});

test('English numbers read as Intl writes them', () => {
  for (const value of [0, 7, 999, 1000, -100, -123_456, 12_345_678, 2 ** 53 - 1, 1e21, 1234.5678, NaN])
    for (const language of ['en', 'en-GB', 'en-IN'])
      assert.equal(createTranslate(language).number(value), value.toLocaleString(language));
});

test('a parameter can be a message or a list of them, and a player’s text stays text', () => {
  const german = createTranslate('de', { 'test.apple': 'einen Apfel', 'test.pear': 'eine Birne' });
  assert.equal(
    german(m.basket({ name: 'A', fruit: [m.apple, m.pear] })),
    'A has einen Apfel und eine Birne.',
  );
  assert.equal(inEnglish(m.basket({ name: '{fruit} # {', fruit: m.pear })), '{fruit} # { has a pear.');
});

test('every catalogue is exported from where the tests and translators look, and no code is used twice', () => {
  const strays = sourceFiles().filter((file) => {
    const calls = readFileSync(file, 'utf8').match(/.*defineMessages\(/g) ?? [];
    return calls.some((call) => !isCatalogue(file) || !call.startsWith('export '));
  });
  assert.deepEqual(strays, []);
  const codes = messages.map(({ code }) => code);
  assert.deepEqual(
    codes.filter((code, index) => codes.indexOf(code) !== index),
    [],
  );
});

/** The `round`th set of values for a parsed pattern. Over the rounds, each branch is taken. */
function sampleParams(elements, round, params = {}) {
  for (const { type, value, options, pluralType } of elements) {
    const keys = Object.keys(options ?? {});
    const isNumber = pluralType || type === 2;
    if (isNumber) params[value] = [0, 1, 2, 7, 1234][round % 5];
    else if (options) params[value] = keys[round % keys.length];
    else if (type === 1) params[value] ??= `<${value}>`;
    for (const key of keys) sampleParams(options[key].value, round, params);
  }
  return params;
}

// The product's formatter is a small one. This keeps every pattern within the standard that translators' tools read.
test('every message reads as it does in FormatJS, and has a pseudo-translation with no English in it', () => {
  assert.ok(messages.length > 500);
  for (const message of messages) {
    const reference = new IntlMessageFormat(message.english, 'en', undefined, { ignoreTag: true });
    const translate = createTranslate('en', { [message.code]: pseudo(message.english) });
    for (let round = 0; round < 20; round++) {
      const params = sampleParams(reference.getAst(), round);
      assert.equal(inEnglish({ ...message, params }), reference.format(params), message.code);
      const values = new RegExp(Object.values(params).join('|'), 'g');
      assert.doesNotMatch(translate({ ...message, params }).replace(values, ''), /[a-z]/i, message.code);
    }
  }
});

test('every message is used', () => {
  const code = [...sourceFiles(), join(ROOT, 'scripts/web-manifest.ts')]
    .filter((file) => !isCatalogue(file))
    .map((file) => readFileSync(file, 'utf8'));
  const words = new Set(code.join().match(/[\w-]+/g));
  // A level's name is stored in English, and these are looked up by that.
  const byName = /^pixel-bazooka\.(campaign|epithets|nouns)\./;
  assert.deepEqual(
    messages.filter(({ code }) => !byName.test(code) && !words.has(code.split('.').at(-1))),
    [],
  );
});
