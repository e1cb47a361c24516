import { boardCareer, flawless } from '../../board/career.ts';
import { achievement, levelsWon, most } from '../../progress/career/goals.ts';
import { about } from './about.ts';

export const career = boardCareer(about, {
  task: 'Draw one line through every cell.',
  dailySizes: [6, 6, 6, 7, 7, 7, 7],
  achievements: [
    achievement('Joined-up Thinking', 'Solve 10 levels.', 10, levelsWon()),
    achievement('The Long Way Round', 'Earn three stars on 40 levels.', 40, levelsWon(3)),
    achievement(
      'Steady Hand',
      'Solve an Expert board with no hint and no mistake.',
      1,
      most((result) => flawless(result) && result.setup.mode === 'expert'),
    ),
    achievement(
      'Scenic Route',
      'Solve a board of 10×10 or more with no hint and no mistake.',
      1,
      most((result) => flawless(result) && result.setup.size! >= 10),
    ),
  ],
});
