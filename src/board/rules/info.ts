import type { GameInfo, Mode } from '../../core/game.ts';

interface BoardOptions extends Pick<GameInfo, 'tag' | 'title' | 'tagline'> {
  sizes: NonNullable<Mode['sizes']>;
  /** More levelled modes, which play the same levels. */
  modes?: Record<string, Mode>;
  /** The daily's task in a sentence, and its sizes from Monday to Sunday. */
  daily: { task: string; sizes: number[] };
}

const DAILY_MODES = ['easy', 'medium', 'medium', 'medium', 'hard', 'hard', 'expert'];
/** What a star pays on a free board of the usual size. */
const RATES: Record<string, number> = { easy: 1, medium: 2, hard: 3, expert: 4 };
const HIGHEST_RATE = 10;

export function boardInfo({ sizes, modes, daily, ...names }: BoardOptions): GameInfo {
  const free = (label: string): Mode => ({ label, summary: 'A new board each time.', sizes });
  return {
    ...names,
    modes: {
      levels: { label: 'Levels', summary: 'The same endless climb for everyone.', levelled: true },
      ...modes,
      easy: free('Easy'),
      medium: free('Medium'),
      hard: free('Hard'),
      expert: free('Expert'),
      custom: { label: 'Your own board', summary: 'Paste a board, or share this one.', takesPuzzle: true },
    },
    metrics: { hints: { label: 'Hints', better: 'lower' }, mistakes: { label: 'Mistakes', better: 'lower' } },
    daily: {
      task: daily.task,
      setup: (weekday) => ({ mode: DAILY_MODES[weekday], size: daily.sizes[weekday] }),
    },
    // Pay follows the area, so a string of tiny boards earns next to nothing.
    coinsPerStar({ mode, size = 0 }) {
      const scale = size / sizes.default;
      return Math.min(HIGHEST_RATE, Math.floor((RATES[mode] ?? 0) * scale * scale));
    },
    milestones: [],
  };
}
