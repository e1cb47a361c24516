// What a released app left in a browser, in a message or in a text file. Add fixtures; never rewrite one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readLocal } from '../../src/hub/state/local-values.ts';
import { parseRoute } from '../../src/hub/route.ts';
import { gameOf } from '../support/all-games.ts';
import { fixture } from '../support/fixtures.ts';

test('what version 1 kept in localStorage still signs the device in', async () => {
  const kept = JSON.parse(fixture('local-storage-1.json'));
  Object.assign(globalThis, {
    localStorage: { getItem: (key) => kept[key] ?? null },
    document: { querySelector: () => null },
    addEventListener() {},
  });
  const { connection } = await import('../../src/hub/cloud/connection.ts');
  const { session, server, dismissed } = connection;
  assert.deepEqual(
    [session?.token, session?.account.nickname, server, dismissed],
    ['a-token', 'Ada', 'https://arcade.example/', true],
  );
  assert.deepEqual(
    [readLocal('theme'), readLocal('last-game'), readLocal('server')],
    ['neon', 'zig-zag', 'https://named.example/'],
  );
});

test('each kind of address of version 1 leads where it did', () => {
  const [seed, level, board, custom, join] = fixture('addresses-1.txt').trim().split('\n').map(parseRoute);
  assert.deepEqual([seed.page, seed.attributes], ['number-nexus', { mode: 'timed', seed: 'friday night' }]);
  assert.deepEqual([level.page, level.attributes], ['number-link', { mode: 'levels', level: '12' }]);
  assert.deepEqual(gameOf(board.page).puzzleText.parse(board.attributes.puzzle).stops, [16, 9, 0, 4]);
  assert.equal(gameOf(custom.page).puzzleText.parse(custom.attributes.puzzle).name, 'The Lookout');
  assert.deepEqual([join.page, join.query.get('join')], ['cloud', '7K3M-9QXA']);
});

for (const name of ['arrow-escape.puzzle', 'zig-zag.puzzle', 'number-link.puzzle', 'number-link.puzz-link']) {
  test(`the text ${name} of version 1 is read whole, and can be solved`, () => {
    const { parse, format, solve } = gameOf(name.split('.')[0]).puzzleText;
    const text = fixture(`${name}-1.txt`);
    assert.equal(format(parse(text)), text.trimEnd());
    assert.ok(solve(parse(text)).count > 0);
  });
}
