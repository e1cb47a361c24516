import { boardCareer } from '../../board/career.ts';
import { about } from './about.ts';

export const career = boardCareer(about, {
  task: 'Clear the board before your hearts run out.',
  dailySizes: [10, 11, 12, 13, 14, 15, 16],
  verb: 'Clear',
  largeSize: 20,
  badges: { levels: 'This Way Out', stars: 'Traffic Control', expert: 'Straight Arrow', large: 'Rush Hour' },
});
