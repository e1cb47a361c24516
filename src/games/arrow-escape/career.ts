import { boardCareer, flawless } from '../../board/career.ts';
import { achievement, levelsWon, most } from '../../progress/career/goals.ts';
import { about } from './about.ts';

export const career = boardCareer(about, {
  task: 'Clear the board before your hearts run out.',
  dailySizes: [10, 11, 12, 13, 14, 15, 16],
  achievements: [
    achievement('This Way Out', 'Clear 10 levels.', 10, levelsWon()),
    achievement('Traffic Control', 'Earn three stars on 40 levels.', 40, levelsWon(3)),
    achievement(
      'Straight Arrow',
      'Clear an Expert board with no hint and no mistake.',
      1,
      most((result) => flawless(result) && result.setup.mode === 'expert'),
    ),
    achievement(
      'Rush Hour',
      'Clear a board of 20×20 or more with no hint and no mistake.',
      1,
      most((result) => flawless(result) && result.setup.size! >= 20),
    ),
  ],
});
