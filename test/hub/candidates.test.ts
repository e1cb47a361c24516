import assert from 'node:assert/strict';
import { test } from 'node:test';
import { manifests } from '../../src/games/index.ts';
import { boardScoresOf, worthUploading } from '../../src/hub/leaderboards/candidates.ts';

const NOON = Date.UTC(2026, 11, 21, 12);

const solved = (minute, time, hints) => ({
  id: `try-${minute}/end`,
  game: 'zig-zag',
  setup: { mode: 'levels', level: 7, seed: 'daily-2026-12-21' },
  day: '2026-12-21',
  date: NOON + 60_000 * minute,
  rules: 1,
  ranked: true,
  report: { outcome: 'won', score: 100, stars: 1, moves: 9, time, metrics: { hints, mistakes: 0 } },
});

const sent = (...results) =>
  worthUploading(new Map(results.map((it) => [it, boardScoresOf(manifests, it, NOON)])), new Map());

test('a second solve of a daily is sent if it took fewer hints, but not if it was only faster', () => {
  const first = solved(0, 90, 1);
  assert.deepEqual(sent(solved(5, 6, 1), first), [first]);
  assert.ok(sent(first, solved(5, 80, 0)).some(({ report }) => report.time === 80));
});
