import { boardCareer } from '../../board/career.ts';
import { about } from './about.ts';

export const career = boardCareer(about, {
  task: 'Draw one line through every cell.',
  dailySizes: [6, 6, 6, 7, 7, 7, 7],
  verb: 'Solve',
  largeSize: 10,
  badges: {
    levels: 'Joined-up Thinking',
    stars: 'The Long Way Round',
    expert: 'Steady Hand',
    large: 'Scenic Route',
  },
});
