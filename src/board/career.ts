import type { About } from '../core/game.ts';
import { achievement, levelsWon, most } from '../progress/career/goals.ts';
import type { Achievement, Career } from '../progress/career/types.ts';
import type { Result } from '../progress/records.ts';

interface Badges {
  /** What a player does to a board, to begin a sentence with. */
  verb: string;
  /** The side from which a board counts as large. */
  largeSize: number;
  /** The names of the four achievements that every logic game has. */
  badges: Record<'levels' | 'stars' | 'expert' | 'large', string>;
}

interface BoardCareer extends Badges {
  task: string;
  /** From Monday to Sunday. */
  dailySizes: number[];
}

const DAILY_MODES = ['easy', 'medium', 'medium', 'medium', 'hard', 'hard', 'expert'];
/** What a star pays on a free board of the usual size. */
const RATES: Record<string, number> = { easy: 1, medium: 2, hard: 3, expert: 4 };
const HIGHEST_RATE = 10;

const flawless = ({ report: { outcome, metrics } }: Result): boolean =>
  outcome === 'won' && metrics.hints === 0 && metrics.mistakes === 0;

const achievementsOf = ({ verb, largeSize, badges }: Badges): Achievement[] => [
  achievement(badges.levels, `${verb} 10 levels.`, 10, levelsWon()),
  achievement(badges.stars, 'Earn three stars on 40 levels.', 40, levelsWon(3)),
  achievement(
    badges.expert,
    `${verb} an Expert board with no hint and no mistake.`,
    1,
    most((result) => flawless(result) && result.setup.mode === 'expert'),
  ),
  achievement(
    badges.large,
    `${verb} a board of ${largeSize}×${largeSize} or more with no hint and no mistake.`,
    1,
    most((result) => flawless(result) && result.setup.size! >= largeSize),
  ),
];

export const boardCareer = (about: About, { task, dailySizes, ...badges }: BoardCareer): Career => ({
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
  achievements: achievementsOf(badges),
});
