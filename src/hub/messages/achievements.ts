import { defineMessages } from '../../core/catalogue.ts';

export const achievementsMessages = defineMessages('hub.achievements', {
  earned: 'Earned',
  nextUp: 'Next up:',
  eachPays: 'Each badge pays {coins, plural, one {# coin} other {# coins}}.',
  allEarned: 'Every badge in the arcade is yours.',
  earnedCount: '{earned} of {total} earned',
  toWin: '{total, plural, one {# badge} other {# badges}} to win',
  badgesEarned: 'Badges earned',
  wholeArcade: 'Whole arcade',
  groupCount: '{earned} of {total}',
});
