import type { Message } from '../../core/catalogue.ts';
import { formatTime } from '../../core/format.ts';
import { common } from '../../core/messages/common.ts';
import type { Day } from '../days.ts';
import type { GameManifest } from '../game-manifest.ts';
import { shareMessages as m } from '../messages/share.ts';
import { allMetricsOf, metricValue } from './ranking.ts';
import { starsOf } from './scoring.ts';
import type { DailyRecord } from './types.ts';

/** A daily's result to paste anywhere. It holds only numbers, so it gives nothing of the board away. */
export function dailyText(
  manifest: GameManifest,
  day: Day,
  { best, tries, done }: DailyRecord,
  streak = 0,
): Message {
  let metrics = common.verbatim({ text: '★'.repeat(starsOf(best)).padEnd(3, '☆') });
  for (const key of manifest.ranking) {
    const number = metricValue(best, key);
    const value = key === 'time' ? formatTime(number) : common.number({ value: number });
    metrics = m.joined({
      left: metrics,
      right: m.metric({ label: allMetricsOf(manifest)[key].label, value }),
    });
  }
  const effort = done ? m.tries({ tries }) : m.notDone;
  const withStreak = streak > 1 ? m.joined({ left: effort, right: m.streak({ days: streak }) }) : effort;
  return m.daily({ game: manifest.title, day, metrics, tries: withStreak });
}
