import type { Message } from '../../core/catalogue.ts';
import { formatTime } from '../../core/format.ts';
import type { GameInfo } from '../../core/game.ts';
import type { Day } from '../days.ts';
import { shareMessages as m } from '../messages/share.ts';
import { starsOf } from './scoring.ts';
import type { DailyRecord } from './types.ts';

/** A daily's result to paste anywhere. It holds only numbers, so it gives nothing of the board away. */
export function dailyText(game: GameInfo, day: Day, { best, tries, done }: DailyRecord, streak = 0): Message {
  const { time, assists, score } = best.report;
  const stars = '★'.repeat(starsOf(best)).padEnd(3, '☆');
  const figures = game.daily.timed
    ? m.timed({ stars, time: formatTime(time), hints: assists })
    : m.scored({ stars, score });
  const effort = done ? m.tries({ tries }) : m.notDone;
  const withStreak = streak > 1 ? m.withStreak({ effort, days: streak }) : effort;
  return m.daily({ game: game.title, day, figures, tries: withStreak });
}
