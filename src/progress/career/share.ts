import { starsOf } from './contests.ts';
import { measuresOf, valueOf } from './ranking.ts';
import type { GameManifest } from '../game-manifest.ts';
import type { DailyRecord, Day } from './types.ts';

const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** A daily's result to paste anywhere. It holds figures only, and nothing of the board. */
export function dailyText(
  manifest: GameManifest,
  day: Day,
  { best, tries, done }: DailyRecord,
  streak = 0,
): string {
  const measures = measuresOf(manifest);
  const figures = manifest.ranking.map((key) => {
    const value = valueOf(best, key);
    return `${measures[key].label} ${key === 'time' ? clock(value) : value.toLocaleString('en')}`;
  });
  const stars = '★'.repeat(starsOf(best)).padEnd(3, '☆');
  const effort = [
    !done ? 'Not done yet' : tries === 1 ? 'First try' : `Best of ${tries} tries`,
    ...(streak > 1 ? [`${streak}-day streak`] : []),
  ];
  return [`${manifest.title} daily, ${day}`, [stars, ...figures].join(' · '), effort.join(' · ')].join('\n');
}
