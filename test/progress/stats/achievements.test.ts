import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { inEnglish } from '../../../src/core/translate.ts';
import { addDays, dailySetup } from '../../../src/progress/days.ts';
import type { Result } from '../../../src/progress/records.ts';
import { newlyEarned } from '../../../src/progress/stats/achievements.ts';
import { ALL_GAMES, type TestedGame } from '../../support/all-games.ts';
import { summaryFrom } from './count.ts';
import { manifestOf, manifests, play } from './play.ts';

/** Pixel Bazooka's fortress of this day falls to one shot. */
const DAY = '2027-01-07';

const range = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const daily = (tag: string, day: string) => play(tag, dailySetup(manifestOf(tag), day));

const eachMode = ({ manifest }: TestedGame) =>
  Object.entries(manifest.modes).flatMap(([mode, { takesPuzzle }]) =>
    takesPuzzle ? [] : { setup: { mode } },
  );

const lifetime: Result[] = [
  ...ALL_GAMES.flatMap((game) =>
    (game.achievementRuns ?? eachMode(game)).flatMap(({ setup, seed }) => play(game.tag, setup, { seed })),
  ),
  ...manifests.flatMap(({ tag }) => daily(tag, DAY)),
  ...range(29).flatMap((days) => daily('number-nexus', addDays(DAY, days))),
];

const summaryOf = (runs: Result[]) => summaryFrom(manifests, { runs });
const blank = summaryOf([]);
const full = summaryOf(lifetime);

/** No bot has time for these, so they are earned with one win repeated at every level and on every day. */
const TAKES_MONTHS =
  /-(grandmaster|won|mastered)$|^(galaxy|eternal-flame|daily-bread|anniversary|mission-control|collector)$/;

function years() {
  const [win] = play('zig-zag', { level: 1 });
  const runs = manifests.flatMap(({ tag, modes }) => {
    const result = (name, fields) => ({ ...win, id: `${tag}-${name}/end`, game: tag, ...fields });
    const levels = Object.entries(modes)
      .filter(([, { levelled }]) => levelled)
      .flatMap(([mode, { pack, lastLevel = 500 }]) =>
        range(lastLevel).map((level) => result(mode + level, { setup: { mode, level }, pack })),
      );
    const days = range(tag === 'zig-zag' ? 365 : 30).map((count) => addDays(DAY, count));
    return levels.concat(days.map((day) => result(day, { day, setup: dailySetup(manifestOf(tag), day) })));
  });
  const paid = { format: 3, coins: 20, date: 0 };
  const step = { track: 'any', task: 'stars', goal: 1, attempt: '', amount: 1 };
  const missions = range(250).map((round) => ({
    id: `run/${round}`,
    kind: 'mission',
    step: { round, ...step },
    ...paid,
  }));
  const looks = range(20).map((look) => ({
    id: `looks/${look}`,
    kind: 'purchase',
    item: `${look}`,
    ...paid,
  }));
  return summaryFrom(manifests, { runs, payments: [...missions, ...looks] });
}

describe('achievements', () => {
  it('that take months are earned by years of wins, and not by the first weeks', () => {
    const earnedIn = ({ achievements }) =>
      achievements.filter(({ id }) => TAKES_MONTHS.test(id)).map(({ id, earned }) => [id, earned]);
    for (const [id, earned] of earnedIn(years())) assert.ok(earned, id);
    for (const [id, earned] of earnedIn(full)) assert.ok(!earned || /-(won|mastered)$/.test(id), id);
  });

  for (const [index, { id, name, progress, goal, earned }] of full.achievements.entries()) {
    if (TAKES_MONTHS.test(id)) continue;
    it(`${inEnglish(name)} is earned by play`, () => {
      assert.equal(blank.achievements[index].progress, 0);
      assert.deepEqual([progress, earned], [goal, true]);
    });
  }

  it('each have an id of their own, and the first forty are still there', () => {
    assert.equal(new Set(full.achievements.map(({ id }) => id)).size, full.achievements.length);
    assert.ok(full.achievements.length >= 40);
  });

  it('are not earned by a first small step, which shows as progress', () => {
    const after = summaryOf(play('zig-zag', { level: 1 }));
    assert.deepEqual(
      newlyEarned(blank, after).map(({ id }) => id),
      ['first-light'],
    );
    assert.deepEqual(newlyEarned(after, after), []);
    assert.equal(after.achievements.find(({ id }) => id === 'joined-up-thinking')?.progress, 1);
  });

  it('are not earned in runs that do not count', () => {
    const { achievements, earned } = summaryOf(
      lifetime.map((result) => Object.assign({}, result, { ranked: false, coins: undefined })),
    );
    assert.deepEqual([achievements, earned], [blank.achievements, 0]);
  });

  it('never go back as results come in, nor do stars or coins', () => {
    const figures = (count: number) => {
      const { stars, earned, achievements } = summaryOf(lifetime.slice(0, count));
      return [stars, earned, ...achievements.map(({ progress }) => progress)];
    };
    let before = figures(0);
    for (const count of range(lifetime.length)) {
      const after = figures(count);
      assert.ok(
        after.every((figure, index) => figure >= before[index]),
        lifetime[count - 1].id,
      );
      before = after;
    }
  });

  it('come to the same summary in any order', () => {
    assert.deepEqual(summaryOf(lifetime.toReversed()), full);
  });
});
