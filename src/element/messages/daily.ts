import { defineMessages } from '../../core/catalogue.ts';

/** A daily's result. */
export const dailyMessages = defineMessages('dialogs.daily', {
  heading: 'Daily · {day}',
  streak: '{days}-day streak',
  noStreak: 'No streak yet',
  week: '{done} of the last 7 days done.',
  weekForgiven: '{done} of the last 7 days done. {weekday} is forgiven.',
  /** `figure` is a time or a score. */
  average: 'Your average {figure}',
  fastest: 'Fastest of your last {count}',
  highest: 'Best of your last {count}',
  tries: '{count, plural, one {# try} other {# tries}}',
  needsStar: 'One star finishes the daily.',
  share: 'Share',
  copied: 'Copied',
  tryAgain: 'Try again',
  playToday: 'Today’s daily',
});
