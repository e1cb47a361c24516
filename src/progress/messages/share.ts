import { defineMessages } from '../../core/catalogue.ts';

/** A daily's result, as a player pastes it into a chat. */
export const shareMessages = defineMessages('progress.share', {
  daily: '{game} daily, {day}\n{metrics}\n{tries}',
  /** Joins the items of one line. */
  joined: '{left} · {right}',
  metric: '{label} {value}',
  notDone: 'Not done yet',
  tries: '{tries, plural, =1 {First try} other {Best of {tries} tries}}',
  streak: '{days}-day streak',
});
