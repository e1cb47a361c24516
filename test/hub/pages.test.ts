import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { manifests } from '../../src/games/index.ts';
import { dayAfterKey, weeksAround } from '../../src/hub/pages/dailies/month.ts';
import { addDays, weekdayOf } from '../../src/progress/days.ts';
import { summaryFrom } from '../progress/stats/count.ts';

const days = fc.integer({ min: 0, max: 3000 }).map((count) => addDays('2024-01-01', count));

test('every achievement has an emblem of its own', () => {
  const { achievements } = summaryFrom(manifests, {});
  assert.equal(new Set(achievements.map(({ emblem }) => emblem).filter(Boolean)).size, achievements.length);
});

test('a calendar starts on a Monday, and holds its whole month in order', () => {
  const holds = (day: string) => {
    const shown = weeksAround(day).flat();
    assert.equal(weekdayOf(shown[0]), 0);
    assert.deepEqual(
      shown,
      Array.from({ length: 42 }, (_, index) => addDays(shown[0], index)),
    );
    assert.ok(shown.slice(0, 7).includes(`${day.slice(0, 8)}01`));
    assert.ok(shown.at(-1)!.slice(0, 7) > day.slice(0, 7));
  };
  fc.assert(fc.property(days, holds), { seed: 1 });
});

test('keys cross months, years and leap days, and stop at today', () => {
  for (const [key, from, to] of [
    ['ArrowLeft', '2028-01-01', '2027-12-31'],
    ['ArrowRight', '2028-02-28', '2028-02-29'],
    ['ArrowUp', '2028-03-03', '2028-02-25'],
    ['ArrowDown', '2028-04-05', '2028-04-10'],
    ['Home', '2028-03-01', '2028-02-28'],
    ['End', '2028-03-01', '2028-03-05'],
    ['PageUp', '2028-03-31', '2028-02-29'],
    ['PageUp', '2028-01-15', '2027-12-15'],
    ['PageDown', '2027-01-31', '2027-02-28'],
    ['PageDown', '2028-03-20', '2028-04-10'],
    ['Tab', '2028-03-01', undefined],
  ] as const)
    assert.equal(dayAfterKey(key, from, '2028-04-10'), to, `${key} from ${from}`);
});
