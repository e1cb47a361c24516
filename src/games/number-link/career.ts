import { boardCareer } from '../../board/career.ts';
import { about } from './about.ts';

export const career = boardCareer(about, {
  task: 'Join every pair, and fill the board.',
  dailySizes: [6, 7, 7, 8, 8, 8, 9],
  verb: 'Solve',
  largeSize: 11,
  badges: { levels: 'Matchmaker', stars: 'Well Connected', expert: 'No Crossed Wires', large: 'Switchboard' },
});
