import type { Message } from '../../core/catalogue.ts';
import type { GameInfo, Mode } from '../../core/game.ts';
import { common } from '../../core/messages/common.ts';
import { infoMessages as m } from '../messages/info.ts';

interface BoardOptions extends Pick<GameInfo, 'tag' | 'title' | 'tagline'> {
  sizes: NonNullable<Mode['sizes']>;
  /** More levelled modes, which play the same levels. */
  modes?: Record<string, Mode>;
  /** The daily's task in a sentence, and its sizes from Monday to Sunday. */
  daily: { task: Message; sizes: number[] };
}

const DAILY_MODES = ['easy', 'medium', 'medium', 'medium', 'hard', 'hard', 'expert'];
/** On a random board of the default size. */
const COINS_PER_STAR: Record<string, number> = { easy: 1, medium: 2, hard: 3, expert: 4 };
const MAX_COINS_PER_STAR = 10;

export function boardInfo({ sizes, modes, daily, ...names }: BoardOptions): GameInfo {
  const randomMode = (label: Message): Mode => ({ label, summary: m.randomSummary, sizes });
  return {
    ...names,
    modes: {
      levels: { label: common.levels, summary: m.levelsSummary, levelled: true },
      ...modes,
      easy: randomMode(m.easy),
      medium: randomMode(m.medium),
      hard: randomMode(m.hard),
      expert: randomMode(m.expert),
      custom: { label: m.custom, summary: m.customSummary, takesPuzzle: true },
    },
    metrics: { hints: { label: m.hints, better: 'lower' }, mistakes: { label: m.mistakes, better: 'lower' } },
    daily: {
      task: daily.task,
      setup: (weekday) => ({ mode: DAILY_MODES[weekday], size: daily.sizes[weekday] }),
    },
    // Coins scale with the area, so that tiny boards cannot be farmed.
    coinsPerStar({ mode, size = 0 }) {
      const scale = size / sizes.default;
      return Math.min(MAX_COINS_PER_STAR, Math.floor((COINS_PER_STAR[mode] ?? 0) * scale * scale));
    },
    milestones: [],
  };
}
