import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { describe, it } from 'node:test';
import { ROOT } from '../../../scripts/project.ts';
import { inEnglish } from '../../../src/core/translate.ts';
import {
  addDays,
  dailySetup,
  dayIn,
  dayOfSetup,
  isDay,
  localDay,
  weekdayOf,
} from '../../../src/progress/days.ts';
import { dailyText } from '../../../src/progress/stats/share.ts';
import { dailyRecordOf } from '../../../src/progress/stats/daily-record.ts';
import { lastWeek, longestStreak, streakOn } from '../../../src/progress/streaks.ts';
import { summaryFrom } from './count.ts';
import { type BoardRun, manifestOf, manifests, play } from './play.ts';

const MONDAY = '2027-01-04';
const days = (...offsets: number[]) => offsets.map((offset) => addDays(MONDAY, offset));

describe('each manifest', () => {
  for (const manifest of manifests) {
    it(`${manifest.tag} has a Sunday daily, the week's hardest, that a bot wins within minutes`, () => {
      for (const day of days(6)) {
        const results = play(manifest.tag, dailySetup(manifest, day));
        const { setup, report } = results.at(-1)!;
        assert.equal(dayOfSetup(manifest, setup), day);
        assert.ok(report.time < 240);
        assert.deepEqual(summaryFrom(manifests, { runs: results }).days, [day]);
      }
    });

    it(`${manifest.tag} loads no rules, generator or physics`, () => {
      const files = new Set([join(ROOT, 'src/games', manifest.tag, 'manifest.ts')]);
      for (const file of files) {
        for (const [, fileName] of readFileSync(file, 'utf8').matchAll(/^import (?!type )[^']*'(.+)';$/gm)) {
          assert.doesNotMatch(
            fileName,
            /planck|\/(rules|definition|laws|kit|generate)\.ts/,
            relative(ROOT, file),
          );
          if (fileName.startsWith('.')) files.add(join(dirname(file), fileName));
        }
      }
      assert.ok(files.size > 2);
    });
  }
});

describe('the calendar', () => {
  it('knows real dates only', () => {
    assert.deepEqual(['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-4', ''].map(isDay), [
      true,
      false,
      false,
      false,
      false,
    ]);
    assert.deepEqual(days(0, 6).map(weekdayOf), [0, 6]);
  });

  it('follows the local date in every zone, and across a change of clocks', (t) => {
    const { TZ } = process.env;
    t.after(() => (TZ === undefined ? delete process.env.TZ : (process.env.TZ = TZ)));
    const zones = {
      'Pacific/Kiritimati': '2027-03-15',
      'America/New_York': '2027-03-14',
      'Pacific/Pago_Pago': '2027-03-13',
    };
    for (const [zone, day] of Object.entries(zones)) {
      assert.equal(dayIn(zone, new Date('2027-03-14T10:30Z')), day);
      process.env.TZ = zone;
      assert.equal(localDay(new Date('2027-03-14T10:30Z')), day);
      assert.deepEqual([addDays('2027-03-14', 1), weekdayOf('2027-03-14')], ['2027-03-15', 6]);
    }
  });
});

describe('a streak', () => {
  const lengthOn = (done: string[], offset: number) => streakOn(done, addDays(MONDAY, offset)).length;

  it('outlasts one missed day, which it names, and ends at two in a row', () => {
    assert.deepEqual(
      [2, 3, 4].map((today) => lengthOn(days(0, 1), today)),
      [2, 2, 0],
    );
    assert.deepEqual(streakOn(days(0, 1, 3), addDays(MONDAY, 3)), { length: 3, forgiven: days(2) });
    assert.equal(lengthOn(days(0, 1, 4), 4), 1);
    assert.deepEqual(
      lastWeek(days(2, 3, 5), addDays(MONDAY, 6)).map(({ state }) => state),
      ['open', 'open', 'done', 'done', 'forgiven', 'done', 'open'],
    );
  });

  it('forgives one day in seven, and no more', () => {
    assert.equal(longestStreak(days(0, 2, 4, 6)), 2);
    assert.equal(lengthOn(days(0, 2, 3, 4, 5, 6, 8), 8), 6);
    assert.equal(lengthOn(days(0, 2, 3, 4, 5, 6, 7, 9), 9), 8);
  });

  it('is the longest span with no two misses in any seven days, for every fortnight', () => {
    for (let pattern = 1; pattern < 2 ** 13; pattern += 3) {
      const done = [...Array(13).keys()].filter((day) => pattern & (1 << day));
      const holds = (first: number, last: number) => {
        const missed = [...Array(last).keys()].filter((day) => day > first && !done.includes(day));
        return missed.every((day, index) => index === 0 || day - missed[index - 1] >= 7);
      };
      const ending = done.map((last, end) => end + 1 - done.findIndex((first) => holds(first, last)));
      assert.equal(longestStreak(days(...done)), Math.max(...ending));
      assert.equal(lengthOn(days(...done), done.at(-1)!), ending.at(-1));
    }
  });

  it('is mended by a past day', () => {
    assert.deepEqual([longestStreak(days(0, 1, 4)), longestStreak(days(0, 1, 2, 4))], [2, 4]);
  });

  it('outlasts a clock put back, and a daily played under a clock far ahead', () => {
    assert.equal(lengthOn(days(0, 1, 2), -30), 3);
    assert.equal(lengthOn(days(0, 1, 2, 400), 3), 3);
  });

  it('keeps the best and the achievement that the first rule gave', () => {
    const manifest = manifestOf('zig-zag');
    const runs = days(0, 2, 4, 6, 8, 10, 12).flatMap((day) => play(manifest.tag, dailySetup(manifest, day)));
    const earned = (results) => {
      const { bestStreak, achievements } = summaryFrom(manifests, { runs: results });
      return [bestStreak, achievements.find(({ id }) => id === 'regular')!.earned];
    };
    assert.deepEqual(earned(runs), [2, false]);
    assert.deepEqual(earned(runs.map(({ streakRule: _rule, ...result }) => result)), [7, true]);
  });
});

describe("a daily's result", () => {
  it('pays its best try once, and is shared as figures alone', () => {
    const manifest = manifestOf('zig-zag');
    const setup = dailySetup(manifest, MONDAY);
    const givenUp = play(manifest.tag, setup, { bot: (run: BoardRun) => run.play('hint') });
    assert.deepEqual(summaryFrom(manifests, { runs: givenUp }).days, []);
    const results = [...givenUp, ...play(manifest.tag, setup), ...play(manifest.tag, setup)];
    const { coins } = summaryFrom(manifests, { runs: results }).games[manifest.tag];
    const record = dailyRecordOf(results)!;
    assert.equal(coins, 30);
    assert.equal(
      inEnglish(dailyText(manifest, MONDAY, record, 4)),
      'Zig Zag daily, 2027-01-04\n★★★ 0:35 · No hints\nBest of 3 tries · 4-day streak',
    );
    assert.match(inEnglish(dailyText(manifest, MONDAY, { ...record, tries: 1 })), /\nFirst try$/);
    assert.match(inEnglish(dailyText(manifest, MONDAY, { ...record, done: false })), /\nNot done yet$/);
  });
});
