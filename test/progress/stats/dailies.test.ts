import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { describe, it } from 'node:test';
import { ROOT } from '../../../scripts/project.ts';
import { inEnglish } from '../../../src/core/translate.ts';
import {
  addDays,
  dailySetup,
  dayOfSetup,
  isDay,
  localDay,
  longestStreak,
  streakOn,
  weekdayOf,
} from '../../../src/progress/days.ts';
import { dailyText } from '../../../src/progress/stats/share.ts';
import { dailyRecordOf } from '../../../src/progress/stats/statistics.ts';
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
      process.env.TZ = zone;
      assert.equal(localDay(new Date('2027-03-14T10:30Z')), day);
      assert.deepEqual([addDays('2027-03-14', 1), weekdayOf('2027-03-14')], ['2027-03-15', 6]);
    }
  });
});

describe('a streak', () => {
  it('outlasts one skipped date, and ends at two', () => {
    assert.deepEqual(
      days(3, 4, 5, 6).map((today) => streakOn(days(0, 1, 3), today)),
      [3, 3, 3, 0],
    );
    assert.equal(streakOn(days(0, 1, 4), addDays(MONDAY, 4)), 1);
  });

  it('is mended by a past day', () => {
    assert.deepEqual([days(0, 1, 4), days(0, 1, 2, 4)].map(longestStreak), [2, 4]);
  });

  it('outlasts a clock put back, and a daily played under a clock far ahead', () => {
    assert.equal(streakOn(days(0, 1, 2), addDays(MONDAY, -30)), 3);
    assert.equal(streakOn(days(0, 1, 2, 400), addDays(MONDAY, 3)), 3);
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
    const record = dailyRecordOf(manifest, results)!;
    assert.equal(coins, 30);
    assert.equal(
      inEnglish(dailyText(manifest, MONDAY, record, 4)),
      'Zig Zag daily, 2027-01-04\n★★★ · Hints 0 · Score 1,080 · Time 0:35\nBest of 3 tries · 4-day streak',
    );
    assert.match(inEnglish(dailyText(manifest, MONDAY, { ...record, tries: 1 })), /\nFirst try$/);
    assert.match(inEnglish(dailyText(manifest, MONDAY, { ...record, done: false })), /\nNot done yet$/);
  });
});
