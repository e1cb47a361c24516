import { defineMessages } from '../../core/catalogue.ts';

/** A daily's result, as a player pastes it into a chat. */
export const shareMessages = defineMessages('progress.share', {
  daily: '{game} daily, {day}\n{figures}\n{tries}',
  timed: '{stars} {time} · {hints, plural, =0 {No hints} one {# hint} other {# hints}}',
  scored: '{stars} {score, plural, one {# point} other {# points}}',
  notDone: 'Not done yet',
  tries: '{tries, plural, =1 {First try} other {Best of {tries} tries}}',
  withStreak: '{effort} · {days}-day streak',
});
