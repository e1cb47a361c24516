// The daily schedule and the rates of version 1, whose results do not record them. Nothing here may change.
import type { Setup } from '../../core/game.ts';
import { dayOfSetup } from '../days.ts';
import type { Result } from '../records.ts';
import type { OldResult } from './records.ts';

interface OldRewards {
  daily: (weekday: number) => Setup;
  coinsPerStar: (setup: Setup) => number;
  milestones: number[];
}

const DAILY_MODES = ['easy', 'medium', 'medium', 'medium', 'hard', 'hard', 'expert'];
const BOARD_RATES: Record<string, number> = { easy: 1, medium: 2, hard: 3, expert: 4 };

const logicGame = (usualSize: number, dailySizes: number[]): OldRewards => ({
  daily: (weekday) => ({ mode: DAILY_MODES[weekday], size: dailySizes[weekday] }),
  coinsPerStar: ({ mode, size = 0 }) =>
    Math.min(10, Math.floor((BOARD_RATES[mode] ?? 0) * (size / usualSize) * (size / usualSize))),
  milestones: [],
});

const REWARDS = new Map<string, OldRewards>(
  Object.entries({
    'number-nexus': {
      daily: () => ({ mode: 'moves' }),
      coinsPerStar: () => 4,
      milestones: [128, 256, 512, 1024, 2048, 4096, 8192, 16_384, 32_768, 65_536],
    },
    'bounce-ball': {
      daily: (weekday: number) => ({ mode: 'levels', level: [7, 9, 10, 13, 15, 17, 22][weekday] }),
      coinsPerStar: () => 0,
      milestones: [128, 256, 512, 1024, 2048, 4096, 8192],
    },
    'asteroid-dodger': {
      daily: () => ({ mode: 'storm' }),
      coinsPerStar: () => 3,
      milestones: [25, 50, 100, 200, 300, 500, 1000, 2000, 5000],
    },
    'pixel-bazooka': { daily: () => ({ mode: 'skirmish' }), coinsPerStar: () => 2, milestones: [] },
    'arrow-escape': logicGame(12, [10, 11, 12, 13, 14, 15, 16]),
    'zig-zag': logicGame(6, [6, 6, 6, 7, 7, 7, 7]),
    'number-link': logicGame(7, [6, 7, 7, 8, 8, 8, 9]),
  }),
);

/** The day that a result counted for, and what it paid. */
export function rewardsOf(result: OldResult): Pick<Result, 'day' | 'coins' | 'milestone'> {
  const { game, setup, ranked, report, milestone } = result;
  const rewards = REWARDS.get(game);
  if (!rewards) return {};
  const day = dayOfSetup({ daily: { setup: rewards.daily } }, setup);
  const isOrdinary = setup.seed === undefined && setup.puzzle === undefined;
  if (!ranked || !(day || isOrdinary)) return day ? { day } : {};
  const stars = report.outcome && !milestone ? report.stars : 0;
  const reached = rewards.milestones.filter((value) => value <= (milestone?.value ?? 0)).length;
  return {
    ...(day && { day }),
    coins: stars * (day ? 10 : setup.level ? 5 : rewards.coinsPerStar(setup)),
    ...(milestone && { milestone: { value: milestone.value, coins: 5 * reached * (reached + 1) } }),
  };
}
