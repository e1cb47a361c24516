// Today's rates. They are read only as something is earned, and what they give is stored with it.
import type { Rewards, Setup } from '../../core/game.ts';
import type { Day } from '../days.ts';

export const PAY = {
  /** For each star of a level. */
  level: 5,
  /** For each star of a daily. */
  daily: 10,
  /** For a mode's first milestone. The second pays twice this, the third three times. */
  milestone: 10,
  achievement: 20,
  /** For a small, a medium and a large one. */
  missions: [20, 30, 40],
};

export const coinsForStars = (game: Rewards, setup: Setup, stars: number, day?: Day): number =>
  stars * (day ? PAY.daily : setup.level ? PAY.level : game.coinsPerStar(setup));

/** For that milestone and all those before it. */
export function coinsForMilestone(game: Rewards, value: number): number {
  const reached = game.milestones.filter((milestone) => milestone <= value).length;
  return (PAY.milestone * reached * (reached + 1)) / 2;
}
