import { achievement, bestMetric, most, starsIn } from '../../progress/career/goals.ts';
import type { Career } from '../../progress/career/types.ts';
import { about } from './about.ts';

export const career: Career = {
  ...about,
  ranking: ['score', 'highest'],
  boards: { daily: ['score', 'highest'], mode: 'moves' },
  daily: { task: 'Earn a star before the merges run out.', setup: () => ({ mode: 'moves' }) },
  coinsPerStar: () => 4,
  milestones: [128, 256, 512, 1024, 2048, 4096, 8192, 16_384, 32_768, 65_536],
  achievements: [
    achievement('Protostar', 'Make a 256 bubble.', 256, bestMetric('highest')),
    achievement('The Nexus', 'Make a 2048 bubble.', 2048, bestMetric('highest')),
    achievement('Event Horizon', 'Go on past the Nexus, and make a 4096.', 4096, bestMetric('highest')),
    achievement('Resonance', 'Raise the combo to ×8.', 8, bestMetric('combo')),
    achievement('Light Speed', 'Earn three stars in a timed game.', 3, starsIn('timed')),
    achievement(
      'Nothing Wasted',
      'Score 6,000 in limited moves without a power-up.',
      6000,
      most(({ setup, report }) => setup.mode === 'moves' && report.assists === 0 && report.score),
    ),
  ],
};
