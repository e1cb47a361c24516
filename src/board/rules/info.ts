import type { Message } from '../../core/catalogue.ts';
import type { GameInfo, Mode } from '../../core/game.ts';
import { common } from '../../core/messages/common.ts';
import { FIRST_PACK, PACK_LEVELS, type PackInfo } from '../../logic/packs.ts';
import { DIFFICULTIES } from '../../logic/puzzle.ts';
import { infoMessages as m } from '../messages/info.ts';
import { TIME_TRIAL, TRIAL_BOARDS, TRIAL_POINTS } from './trial.ts';

interface BoardOptions extends Pick<GameInfo, 'tag' | 'title' | 'tagline'> {
  sizes: NonNullable<Mode['sizes']>;
  /** More levelled modes, which play the same levels. */
  modes?: Record<string, Mode>;
  packs?: Record<string, PackInfo>;
  /** The daily's task in a sentence, and its sizes from Monday to Sunday. */
  daily: { task: Message; sizes: number[] };
}

const DAILY_MODES = ['easy', 'medium', 'medium', 'medium', 'hard', 'hard', 'expert'];
/** On a random board of the default size. */
const COINS_PER_STAR: Record<string, number> = { easy: 1, medium: 2, hard: 3, expert: 4 };
const TRIAL_COINS_PER_STAR = 4;
const MAX_COINS_PER_STAR = 10;

/** A pack's levels, and its free play at each difficulty. */
function modesOfPack([pack, { label, summary, sizes }]: [string, PackInfo]): [string, Mode][] {
  return [
    [pack, { label, summary, pack, levelled: true, skippable: true, lastLevel: PACK_LEVELS }],
    ...DIFFICULTIES.map((difficulty): [string, Mode] => [
      `${pack}-${difficulty}`,
      {
        label: m.packAndDifficulty({ pack: label, difficulty: m[difficulty] }),
        summary,
        pack,
        difficulty,
        sizes,
      },
    ]),
  ];
}

export function boardInfo({ sizes, modes: moreModes, packs = {}, daily, ...names }: BoardOptions): GameInfo {
  const freePlay = DIFFICULTIES.map((difficulty): [string, Mode] => [
    difficulty,
    { label: m[difficulty], summary: m.randomSummary, difficulty, sizes },
  ]);
  // A setup that names no mode takes the first that fits it, so the plain ones come first.
  const modes: Record<string, Mode> = {
    [FIRST_PACK]: { label: common.levels, summary: m.levelsSummary, levelled: true, skippable: true },
    ...moreModes,
    ...Object.fromEntries(freePlay),
    [TIME_TRIAL]: {
      label: m.timeTrial,
      summary: m.timeTrialSummary({ boards: TRIAL_BOARDS }),
      countsDownFrom: TRIAL_POINTS,
    },
    custom: { label: m.custom, summary: m.customSummary, takesPuzzle: true },
    ...Object.fromEntries(Object.entries(packs).flatMap(modesOfPack)),
  };
  return {
    ...names,
    modes,
    metrics: { hints: { label: m.hints, better: 'lower' }, mistakes: { label: m.mistakes, better: 'lower' } },
    daily: {
      task: daily.task,
      timed: true,
      setup: (weekday) => ({ mode: DAILY_MODES[weekday], size: daily.sizes[weekday] }),
    },
    // Coins scale with the area, so that tiny boards cannot be farmed.
    coinsPerStar({ mode, size = 0 }) {
      if (mode === TIME_TRIAL) return TRIAL_COINS_PER_STAR;
      const { difficulty = mode, sizes: offered = sizes } = modes[mode] ?? {};
      const scale = size / offered.default;
      return Math.min(MAX_COINS_PER_STAR, Math.floor((COINS_PER_STAR[difficulty] ?? 0) * scale * scale));
    },
    milestones: [],
  };
}
