import { defineMessages } from '../../core/catalogue.ts';

export const dailiesMessages = defineMessages('hub.dailies', {
  dayLabel: '{day}, {done} of {total} done',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  weekdayShort: '{weekday, select, 0 {Mo} 1 {Tu} 2 {We} 3 {Th} 4 {Fr} 5 {Sa} other {Su}}',
  playAgain: 'Play again',
  /** The name of a daily’s button, for a screen reader. `action` is Play, Play again, Try again or Share. */
  buttonLabel: '{action} {game}, {day}',
  share: 'Share',
  points: '{score, plural, one {# point} other {# points}}',
  todayDone: 'Today is done. Best: {days, plural, one {# day} other {# days}}.',
  keepStreak: 'Earn a star in any of today’s {games, plural, =7 {seven} other {#}} to keep it going.',
  startStreak: 'Earn a star in any of today’s {games, plural, =7 {seven} other {#}} to light the flame.',
  dayState: '{weekday}, {state, select, done {done} forgiven {missed and forgiven} other {not done}}',
  dayForgiven: '{day}, missed and forgiven',
  forgives: 'One missed day in seven is forgiven.',
  forgiven: '{weekday} is forgiven: one day in seven.',
  streak: '{days}-day streak',
  noStreak: 'Start a streak',
  lastWeek: 'The last seven days',
  leaderboards: 'Today’s leaderboards',
  todaysDailies: 'Today’s dailies',
  pastDays: 'Past days',
});
