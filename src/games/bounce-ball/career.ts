import { achievement, bestMetric, levelsWon, most, total } from '../../progress/career/goals.ts';
import type { Career } from '../../progress/career/types.ts';
import { about } from './about.ts';

/** From Monday to Sunday. The lessons before level 7 are the same under any seed. */
const DAILY_LEVELS = [7, 9, 10, 13, 15, 17, 22];

export const career: Career = {
  ...about,
  ranking: ['score', 'moves'],
  boards: { daily: ['stars', 'score', 'moves'], mode: 'endless' },
  daily: {
    task: 'Beat the board in as few shots as you can.',
    setup: (weekday) => ({ mode: 'levels', level: DAILY_LEVELS[weekday] }),
  },
  coinsPerStar: () => 0,
  milestones: [128, 256, 512, 1024, 2048, 4096, 8192],
  achievements: [
    achievement('On the Rebound', 'Win 20 levels.', 20, levelsWon()),
    achievement('Under Par', 'Earn three stars on 10 levels.', 10, levelsWon(3)),
    achievement('Avalanche', 'Set off a cascade of 6 merges with one shot.', 6, bestMetric('chain')),
    achievement(
      'Off the Cushion',
      'Land 50 bank shots.',
      50,
      total(({ report }) => report.metrics.banks),
    ),
    achievement(
      'Heavyweight',
      'Make a 1024 ball in endless play.',
      1024,
      most(({ setup, report }) => setup.mode === 'endless' && report.metrics.highest),
    ),
  ],
};
