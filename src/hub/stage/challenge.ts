import { type Setup, wholeSeconds } from '../../core/game.ts';
import type { Replay } from '../../core/formats.ts';
import type { Report } from '../../core/run.ts';
import { formatCount, formatTime } from '../../core/format.ts';

/** The setup that deals what a replay was dealt. A plain level is the same for everyone, and a seed could vary it. */
export const challengeSetup = ({ origin: { setup, seed } }: Replay): Setup =>
  setup.level ? setup : { ...setup, seed };

/** How a finished run compares with the one that it challenged. */
export function verdictOn({ score, time }: Pick<Report, 'score' | 'time'>, rival: Replay): string {
  const target = formatCount(rival.score);
  const gap = formatCount(Math.abs(score - rival.score));
  if (score > rival.score) return `You beat ${target} by ${gap}!`;
  if (score < rival.score) return `${gap} short of ${target}. Try again?`;
  const rivalTime = wholeSeconds(rival.tick);
  return `You matched ${target}, in ${formatTime(time)} to their ${formatTime(rivalTime)}.`;
}
