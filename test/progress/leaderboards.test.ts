import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Setup } from '../../src/core/game.ts';
import type { Report } from '../../src/core/run.ts';
import { dailySetup, dayOfSetup } from '../../src/progress/days.ts';
import { type Leaderboard, leaderboardsEarned, leaderboardsOf } from '../../src/progress/leaderboards.ts';
import { gameOf } from '../support/all-games.ts';

const PLAYED = '2027-01-13';
const names = (boards: Leaderboard[]) =>
  boards.map(({ period, day, mode }) => [period, day, mode].filter(Boolean).join(' ')).join(', ');
const sunday = (tag: string) => dailySetup(gameOf(tag).manifest, '2027-01-03');

test('a setup decides its boards', () => {
  const [daily, lasting] = ['daily 2027-01-03', 'week 2027-01-11, all'];
  const everywhere = `${daily}, week 2026-12-28, all`;
  const cases: [string, Setup, string][] = [
    ['number-nexus', sunday('number-nexus'), everywhere],
    ['number-nexus', { mode: 'moves' }, lasting],
    ['number-nexus', { mode: 'endless' }, ''],
    ['asteroid-dodger', sunday('asteroid-dodger'), daily],
    ['asteroid-dodger', { mode: 'classic' }, lasting],
    ['bounce-ball', sunday('bounce-ball'), daily],
    ['bounce-ball', { mode: 'endless' }, lasting],
    ['bounce-ball', { mode: 'levels', level: 3 }, ''],
    ['pixel-bazooka', sunday('pixel-bazooka'), everywhere],
    ['pixel-bazooka', { mode: 'skirmish' }, ''],
    ['pixel-bazooka', { mode: 'frontier', level: 3 }, 'week 2027-01-11 frontier, all frontier'],
    ['pixel-bazooka', { mode: 'frontier', level: 3, seed: 'mine' }, ''],
    ['arrow-escape', { mode: 'relaxed', level: 3 }, lasting],
    ['zig-zag', { mode: 'levels', level: 3, seed: 'mine' }, ''],
    ['zig-zag', { mode: 'easy', size: 6 }, ''],
    ['zig-zag', { mode: 'custom', puzzle: '1 2' }, ''],
  ];
  for (const [tag, setup, expected] of cases)
    assert.equal(
      names(
        leaderboardsOf(gameOf(tag).manifest, { setup, day: dayOfSetup(gameOf(tag).manifest, setup) }, PLAYED),
      ),
      expected,
      `${tag} ${JSON.stringify(setup)}`,
    );
});

test('a lost battle takes a place on its daily, and adds to no sum of stars', () => {
  const lost: Report = { outcome: 'lost', score: 50, stars: 0, moves: 1, assists: 0, metrics: {}, time: 9 };
  const earned = (report: Report, ranked = true) =>
    names(
      leaderboardsEarned(
        gameOf('pixel-bazooka').manifest,
        { setup: sunday('pixel-bazooka'), day: '2027-01-03', report, ranked },
        PLAYED,
      ),
    );
  assert.equal(earned(lost), 'daily 2027-01-03');
  assert.deepEqual(
    [earned(lost, false), earned({ ...lost, score: 0 }), earned({ ...lost, outcome: undefined })],
    ['', '', ''],
  );
});
