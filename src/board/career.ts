import type { About } from '../core/game.ts';
import type { Achievement, Career } from '../progress/career/types.ts';
import type { Result } from '../progress/records.ts';

interface BoardCareer {
  task: string;
  /** From Monday to Sunday. */
  dailySizes: number[];
  achievements: Achievement[];
}

const DAILY_MODES = ['easy', 'medium', 'medium', 'medium', 'hard', 'hard', 'expert'];
/** What a star pays on a free board of the usual size. */
const RATES: Record<string, number> = { easy: 1, medium: 2, hard: 3, expert: 4 };
const HIGHEST_RATE = 10;

export const flawless = ({ report: { outcome, metrics } }: Result): boolean =>
  outcome === 'won' && metrics.hints === 0 && metrics.mistakes === 0;

export const boardCareer = (about: About, { task, dailySizes, achievements }: BoardCareer): Career => ({
  ...about,
  // Hints come first, so that no number of them buys a place.
  ranking: ['hints', 'score', 'time'],
  boards: { daily: ['hints', 'mistakes'] },
  daily: { task, setup: (weekday) => ({ mode: DAILY_MODES[weekday], size: dailySizes[weekday] }) },
  // Pay follows the area, so a string of tiny boards earns next to nothing.
  coinsPerStar({ mode, size = 0 }) {
    const scale = size / (about.modes[mode].sizes?.default ?? Infinity);
    return Math.min(HIGHEST_RATE, Math.floor((RATES[mode] ?? 0) * scale * scale));
  },
  milestones: [],
  achievements,
});
