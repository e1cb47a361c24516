import { defineMessages } from '../../core/catalogue.ts';

export const mapMessages = defineMessages('dialogs.map', {
  map: 'Map',
  /** `level` is a level's label, such as "Level 4, locked". */
  landmark: '{level}: {name}',
  boss: '{level}: boss, {name}',
  /** Above a boss's name. */
  bossTag: 'Boss',
  starsOf: '{stars, number}/{most, number}',
  starsOfLabel: '{stars, number} of {most, plural, one {# star} other {# stars}}',
  starsLabel: '{stars, plural, one {# star} other {# stars}}',
  starsLeft:
    '{stars, plural, =0 {You have every star.} one {# star is still to be won.} other {# stars are still to be won.}}',
});
