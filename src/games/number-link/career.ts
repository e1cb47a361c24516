import { boardCareer, flawless } from '../../board/career.ts';
import { achievement, levelsWon, most } from '../../progress/career/goals.ts';
import { about } from './about.ts';

export const career = boardCareer(about, {
  task: 'Join every pair, and fill the board.',
  dailySizes: [6, 7, 7, 8, 8, 8, 9],
  achievements: [
    achievement('Matchmaker', 'Solve 10 levels.', 10, levelsWon()),
    achievement('Well Connected', 'Earn three stars on 40 levels.', 40, levelsWon(3)),
    achievement(
      'No Crossed Wires',
      'Solve an Expert board with no hint and no mistake.',
      1,
      most((result) => flawless(result) && result.setup.mode === 'expert'),
    ),
    achievement(
      'Switchboard',
      'Solve a board of 11×11 or more with no hint and no mistake.',
      1,
      most((result) => flawless(result) && result.setup.size! >= 11),
    ),
  ],
});
