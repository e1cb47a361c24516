import { defineMessages } from '../../core/catalogue.ts';

/** Tasks that suit more than one game. */
export const missionMessages = defineMessages('missions', {
  games: '{goal, plural, one {Earn a star in # game} other {Earn a star in # different games}}',
  dailies: '{goal, plural, one {Finish # daily} other {Finish # dailies}}',
  stars: '{goal, plural, one {Score # star} other {Score # stars}}',
  threeStars: '{goal, plural, one {Score three stars once} other {Score three stars # times}}',
  levels: '{goal, plural, one {Win # level} other {Win # levels}}',
  levelsIn: '{goal, plural, one {Win # level of {mode}} other {Win # levels of {mode}}}',
});
