import assert from 'node:assert/strict';
import { test } from 'node:test';
import { IntlMessageFormat } from 'intl-messageformat';
import { formatBatch, mergeBatch, pending } from '../../scripts/translations/batch.ts';
import { allMessages } from '../../scripts/translations/catalogues.ts';
import { faultsOf } from '../../scripts/translations/check.ts';
import { readEntries } from '../../scripts/translations/files.ts';
import { defineMessages } from '../../src/core/catalogue.ts';
import { TRANSLATED, translatedFor } from '../../src/core/languages.ts';
import { createTranslate, inEnglish } from '../../src/core/translate.ts';
import { translateInto } from '../../src/element/language.ts';

const messages = await allMessages();

const m = defineMessages('test', {
  hello: 'Hello',
  wins: '{name} wins',
  size: '{width}×{height}',
  points: '{count, plural, =0 {none} one {# point} other {# points}}',
  way: '{way, select, up {Up} other {Down}}',
});

for (const language of TRANSLATED)
  test(`${language} has every message, from today's English and with its parameters`, () => {
    const entries = readEntries(language);
    const lacking = pending(language, messages, entries).map(({ code }) => code);
    assert.deepEqual(
      lacking.slice(0, 20),
      [],
      `${lacking.length} are left: npm run translate -- ${language}`,
    );
    assert.equal(Object.keys(entries).length, messages.length, 'A merge drops messages that are gone');
  });

test('a translation is refused for each way in which it can fail to fit', () => {
  const [wins, points, way] = [m.wins, m.points, m.way].map((message) => message({} as never).english);
  const cases = [
    ['es', wins, '{nombre} gana', /there is no \{nombre\}/],
    ['es', wins, 'Gana', /\{name\} is not shown/],
    ['es', wins, '{name gana', /bad pattern/],
    ['es', wins, '{name, date} gana', /only number, plural and select/],
    ['es', wins, '{name, number} gana', /leave it plain/],
    ['fr', wins, "l'{name}", /apostrophe/],
    ['es', wins, ' ', /empty/],
    ['es', points, '{count, plural, one {# punto} other {# puntos}}', /lacks =0/],
    ['ar', points, '{count, plural, =0 {-} one {#} other {#}}', /lacks two.*lacks few.*lacks many/],
    ['ja', points, '{count, plural, =0 {-} one {#} other {#}}', /ja has no one/],
    ['de', way, '{way, select, oben {Oben} other {Unten}}', /no case oben.*lacks up/],
  ] as const;
  for (const [language, english, text, fault] of cases)
    assert.match(faultsOf(language, english, text).join(), fault);
  assert.deepEqual(faultsOf('ja', points, '{count, plural, =0 {なし} other {#点}}'), []);
});

test('a batch keeps its good lines, and a message comes back when its English changes', () => {
  const known = [m.hello, m.wins({ name: '' }), m.size({ width: 1, height: 1 })];
  const batch = "[test]\nhello C'est toi !\nwins Gagne\nsize =\ngone Parti";
  const { entries, faults } = mergeBatch('fr', known, { 'test.old': ['Old', 'Vieux'] }, batch);
  assert.deepEqual(entries, {
    'test.hello': ['Hello', 'C’est toi\u00a0!'],
    'test.size': ['{width}×{height}', '{width}×{height}'],
  });
  assert.deepEqual(faults, ['[test] wins: {name} is not shown', '[test] gone: no such message']);
  const left = pending('fr', known.with(0, { ...m.hello, english: 'Hi\nthere' }), entries);
  assert.equal(
    formatBatch(left, new Map([['test.wins', 'A note.']])),
    '[test]\nhello Hi\\nthere\n// A note.\nwins {name} wins',
  );
});

test('plurals choose as FormatJS does in every language, an exact match first', () => {
  const pattern = '{count, plural, =0 {0} =7 {7} one {a#} two {b#} few {c#} many {d#} other {e#}}';
  for (const language of TRANSLATED) {
    const t = createTranslate(language, { 'test.points': pattern });
    const reference = new IntlMessageFormat(pattern, `${language}-u-nu-latn`);
    for (const count of [0, 1, 2, 3, 7, 11, 100, 12_345])
      assert.equal(t(m.points({ count })), reference.format({ count }), language);
  }
});

test('names and figures keep their own direction', () => {
  const t = createTranslate('ar-EG', { 'test.wins': 'فاز {name}' });
  assert.equal(t(m.wins({ name: 'Ada!' })), 'فاز \u2068Ada!\u2069');
  assert.deepEqual(t.parts(m.size({ width: 5, height: 7 })), ['\u20665×7\u2069']);
  assert.equal(t(m.way({ way: 'up' })), 'Up');
  assert.equal(t.number(12), '12');
  assert.equal(inEnglish(m.wins({ name: 'ليلى' })), '\u2068ليلى\u2069 wins');
});

test('a regional tag falls back to its language, and a page’s phrases lie over it', (context) => {
  const tags = ['pt', 'pt-PT', 'es-MX', 'DE-at', 'es_AR', 'nl', 'en-US', ''];
  assert.deepEqual(tags.map(translatedFor), [
    'pt-BR',
    'pt-BR',
    'es',
    'de',
    'es',
    undefined,
    undefined,
    undefined,
  ]);

  context.after(() => (globalThis.pocketArcadeTranslations = undefined));
  globalThis.pocketArcadeTranslations = {
    nl: { 'test.hello': 'Hallo', 'test.wins': '{name} wint' },
    'nl-BE': { 'test.hello': 'Dag', 'test.size': '{width' },
    en: { 'test.hello': 'Howdy' },
  };
  const hello = (tag) => translateInto(tag)(m.hello);
  assert.deepEqual(['nl', 'nl_NL', 'nl-be', 'tlh', '', '?'].map(hello), [
    'Hallo',
    'Hallo',
    'Dag',
    'Howdy',
    'Howdy',
    'Howdy',
  ]);
  assert.equal(translateInto('nl-BE')(m.wins({ name: 'Ada' })), 'Ada wint');

  const warn = context.mock.method(console, 'warn', () => {});
  assert.equal(translateInto('nl-BE')(m.size({ width: 5, height: 7 })), '5×7');
  assert.match(warn.mock.calls[0].arguments[0], /test\.size/);
});
