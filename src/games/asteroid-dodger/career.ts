import { achievement, bestMetric, type Measure, most } from '../../progress/career/goals.ts';
import type { Career } from '../../progress/career/types.ts';
import { about } from './about.ts';

const dodged = (mode: string): Measure => most(({ setup, report }) => setup.mode === mode && report.score);

export const career: Career = {
  ...about,
  ranking: ['score', 'grazes'],
  boards: { daily: ['score', 'grazes'], mode: 'classic' },
  daily: {
    task: 'Dodge 50 rocks at top speed, then as many more as you can.',
    setup: () => ({ mode: 'storm' }),
  },
  coinsPerStar: () => 3,
  milestones: [25, 50, 100, 200, 300, 500, 1000, 2000, 5000],
  achievements: [
    achievement('Learner Plates', 'Dodge 50 rocks in one classic flight.', 50, dodged('classic')),
    achievement(
      'Belt Runner',
      'Dodge 300 rocks in one classic flight, and reach top speed.',
      300,
      dodged('classic'),
    ),
    achievement('Eye of the Storm', 'Dodge 150 rocks in one storm.', 150, dodged('storm')),
    achievement('Scratched Paint', 'Have 15 near misses in one flight.', 15, bestMetric('grazes')),
    achievement('Thread the Needle', 'String 4 near misses into a streak.', 4, bestMetric('streak')),
  ],
};
