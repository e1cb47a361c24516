import { defineMessages } from '../../../core/catalogue.ts';

export const infoMessages = defineMessages('number-nexus.info', {
  title: 'Number Nexus',
  tagline: 'Link equal bubbles and set off cascades among the stars.',
  endless: 'Endless',
  endlessSummary: 'No clock and no way to lose. Reach 2048, and go on.',
  timed: 'Timed',
  timedSummary: 'Score all you can in {seconds, plural, one {# second} other {# seconds}}.',
  limitedMoves: 'Limited moves',
  limitedMovesSummary: 'Make the most of {merges, plural, one {# merge} other {# merges}}.',
  constellations: 'Constellations',
  constellationsSummary: 'Light the stars of 60 levels before the moves run out.',
  highestBubble: 'Highest bubble',
  bestCombo: 'Best combo',
  dailyTask: 'Earn a star before the merges run out.',
});
