import { defineMessages } from '../../core/catalogue.ts';

export const leaderboardErrors = defineMessages('server.leaderboard', {
  noLeaderboard: 'This run is not ranked, because its mode or its board has no leaderboard.',
  assisted: 'This run is not ranked, because it used custom settings or a bought power-up.',
  wrongBoard: 'This run is not ranked, because its board is not the one that its setup deals.',
  unfinished: 'This run is not ranked, because it stops before the game has ended.',
  noScore: 'This run is not ranked, because it scored nothing.',
  noStar: 'This run is not ranked, because it earned no star.',
  removed: 'This run is not ranked, because the server’s owner has removed it.',
  otherRules:
    'This run was played under version {played} of the rules, and this server has version {served}.',
  overBudget: 'This run would take {seconds, number} s to check, and the limit is {limit} s.',
  tooEarly: 'It is not yet {day} anywhere, so that daily is not open.',
  tooOld: 'The daily of {day} is over a year old, and its board has closed.',
  notSynced: 'This run can rank once it has been synced.',
  alreadySent: 'Another player has already sent this run.',
  optedOut: 'This account has left the leaderboards.',
  noSuchBoard: 'This mode has no such leaderboard.',
  noSuchRow: 'That row is not on this board.',
  dailyUnfinished: 'Finish this daily yourself, and then you can watch it.',
});
