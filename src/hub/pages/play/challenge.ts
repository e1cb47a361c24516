import type { Message } from '../../../core/catalogue.ts';
import { formatTime } from '../../../core/format.ts';
import type { Replay } from '../../../core/formats.ts';
import { type GameInfo, type Setup, wholeSeconds } from '../../../core/game.ts';
import type { Report } from '../../../core/run.ts';
import { type Day, dayOfSetup, latestDay } from '../../../progress/days.ts';
import { playMessages as m } from '../../messages/play.ts';

/** The setup that deals a replay's game. A numbered level gets no seed, which could vary it, so its chance is drawn anew. */
export const challengeSetup = ({ origin: { setup, seed } }: Replay): Setup =>
  setup.level ? setup : { ...setup, seed };

/** The day whose daily a replay is of, if that day has come. */
export function dailyOf(game: GameInfo, { origin }: Replay): Day | undefined {
  const day = dayOfSetup(game, origin.setup);
  return day && day <= latestDay(Date.now()) ? day : undefined;
}

/** How a finished run compares with the one that it challenged. */
export function verdictOn({ score, time }: Pick<Report, 'score' | 'time'>, challenged: Replay): Message {
  const [target, gap] = [challenged.score, Math.abs(score - challenged.score)];
  if (score > target) return m.challengeWon({ target, gap });
  if (score < target) return m.challengeLost({ target, gap });
  return m.challengeTied({
    target,
    time: formatTime(time),
    theirTime: formatTime(wholeSeconds(challenged.tick)),
  });
}
