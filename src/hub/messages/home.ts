import { defineMessages } from '../../core/catalogue.ts';

export const homeMessages = defineMessages('hub.home', {
  notPlayed: 'Not played yet',
  /** Stands in for the level or best score of a game that has not been played. */
  new: 'New',
  /** On the card of a game that has a mode which the player has not tried. */
  newMode: 'New: {mode}',
  newModeLabel: 'New: {mode}, in {game}',
  bestTime: 'Best {time}',
  best: 'Best {score, number}',
  /** The next three stand there for a game’s daily. */
  underWay: 'Under way',
  doneToday: 'Done today',
  runs: '{count, plural, one {# run} other {# runs}}',
  games: 'Games',
  /** Read out after the figure on a card. */
  starsUnit: '{count, plural, one {star} other {stars}}',
  achievements: '{game} achievements',
  playLabel: 'Play {game}',
  resumeDaily: 'Resume the daily',
  resumeLabel: 'Resume {game}',
  /** `emphasis` is `sloganEmphasis`, in colour. */
  slogan: 'Big fun, {emphasis}',
  sloganEmphasis: 'pocket size.',
  pitch:
    '{count, plural, =7 {Seven games} other {# games}} that play anywhere, even offline, and wait where you left them.',
  daily: '{game} daily',
  dailyDone: '{game} daily, done',
  keepStreak: 'Finish one to keep your streak',
  startStreak: 'Finish one to start a streak',
  todaysDailies: 'Today’s dailies',
  calendar: 'Calendar',
});
