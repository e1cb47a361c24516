import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { runReplay } from '../../src/core/replay.ts';
import { definition as zigZagGame } from '../../src/games/zig-zag/rules/definition.ts';
import { parseRoute } from '../../src/hub/route.ts';
import {
  LONGEST_CODE,
  LONGEST_INFLATED,
  packReplay,
  unpackReplay,
} from '../../src/hub/sharing/replay-link.ts';
import { openedReplay, openReplayFile } from '../../src/hub/sharing/replay-file.ts';
import { gameOf } from '../support/all-games.ts';
import { fixture } from '../support/fixtures.ts';

const { page, query } = parseRoute(
  readFileSync(new URL('../fixtures/link-1.txt', import.meta.url), 'utf8').trim(),
);
const code = query.get('run')!;
const replay = await unpackReplay(code);

test('a link of the first format opens, and its run plays to its score', () => {
  assert.equal(page, 'zig-zag');
  assert.equal(runReplay(zigZagGame, replay).report().score, 500);
});

test('any text comes back from a link as it went in', () =>
  fc.assert(
    fc.asyncProperty(fc.json(), async (text) => {
      const packed = (await packReplay(text))!;
      assert.match(packed, /^[\w.-]+$/);
      assert.equal(await unpackReplay(packed), text);
    }),
    { seed: 1, numRuns: 40 },
  ));

test('a link survives line wraps, invisible marks and the end of a sentence', async () => {
  for (const worn of [
    code.replace(/.{60}/g, '$&\r\n'),
    `\u200e${code}\u200b`,
    `${code}).`,
    `${code}. Try it!`,
  ]) {
    assert.equal(await unpackReplay(worn), replay);
  }
});

test('a link cut anywhere says that it is cut', async () => {
  for (let length = 0; length < code.length; length++) {
    await assert.rejects(unpackReplay(code.slice(0, length)), /cut short/);
  }
});

test('a changed character is noticed', async () => {
  for (let at = 8; at < code.length - 1; at += 7) {
    for (const stranger of [code[at] === 'A' ? 'B' : 'A', '*']) {
      await assert.rejects(unpackReplay(code.slice(0, at) + stranger + code.slice(at + 1)), /damaged/);
    }
  }
  await assert.rejects(unpackReplay('hello'), /damaged/);
  await assert.rejects(unpackReplay(`2${code.slice(1)}`), /newer version/);
});

test('a link that inflates without end is refused', async () => {
  const data = deflateSync(Buffer.alloc(10_000_000)).toString('base64url');
  assert.ok(data.length < 2 * LONGEST_CODE, 'It is short enough to be inflated');
  await assert.rejects(unpackReplay(`1.${data.length}.${data}`), /too large/);
  // Deflate needs this many characters for four gigabytes.
  await assert.rejects(unpackReplay(`1.5200000.${'A'.repeat(5_200_000)}`), /too large/);
});

test('no link is made that could not be opened', async () => {
  const noise = createHash('shake256', { outputLength: LONGEST_CODE }).digest('hex');
  assert.equal(await packReplay(noise), undefined);
  assert.equal(await packReplay('0'.repeat(LONGEST_INFLATED + 1)), undefined);
  const longest = '0'.repeat(LONGEST_INFLATED);
  assert.equal(await unpackReplay((await packReplay(longest))!), longest);
});

test('a replay file opens, with a byte order mark too, and any other names its fault', async () => {
  assert.equal(await openReplayFile(new Blob([`\ufeff${replay}\r\n`])), 'zig-zag');
  await assert.rejects(openReplayFile(new Blob([replay.slice(0, 99)])), /cut short/);
  await assert.rejects(openReplayFile(new Blob(['{"results":[]}'])), /not a replay/);
  await assert.rejects(openReplayFile(new Blob([new Uint8Array(32_000_001)])), /too large/);
  assert.equal(openedReplay()!.trim(), replay);
});

test('the links that version 1 made of seven dailies still play', async () => {
  const links = fixture('history-1.links.txt').trim().split('\n').map(parseRoute);
  for (const { page, query } of links) {
    const text = await unpackReplay(query.get('run')!);
    assert.equal(runReplay(gameOf(page).definition, text).report().score, JSON.parse(text).score);
  }
  assert.equal(links.length, 7);
});
