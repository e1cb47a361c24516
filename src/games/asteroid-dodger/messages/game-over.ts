import { defineMessages } from '../../../core/catalogue.ts';

export const gameOverMessages = defineMessages('asteroid-dodger.gameOver', {
  /** These two are drawn in the pixel font of `view/art/font.ts`. */
  titleBanner: 'GAME OVER',
  newBestBanner: 'NEW BEST!',
  title: 'Game over',
  titleWithScore: 'Game over. {score, plural, one {{score} point} other {{score} points}}.',
  newBest: 'New best!',
  best: 'Best {best, number}',
  starRule: 'Stars at {one, number}, {two, number} and {three, number} points',
  starsEarned: '{stars} of 3 stars. {rule}',
  streak: 'Streak',
  menu: 'Menu',
  playAgain: 'Play again',
  /** Under the `playAgain` button. */
  playAgainHint: 'or press Space, or tap anywhere',
  tapToPlayAgain: 'or tap anywhere',
});
