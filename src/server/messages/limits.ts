import { defineMessages } from '../../core/catalogue.ts';

export const limitErrors = defineMessages('server.limit', {
  /** `problem` is one of the five sentences below, and `wait` one of the three spans of time. */
  tryAgain: '{problem} Try again in {wait}.',
  requests: 'Too many requests.',
  wrongCodes: 'Too many wrong codes.',
  longRuns: 'Too many long runs to check.',
  newAccounts: 'Too many new accounts from this network.',
  uploads: 'Too many uploads from this network.',
  hours: '{count, plural, one {# hour} other {# hours}}',
  minutes: '{count, plural, one {# minute} other {# minutes}}',
  seconds: '{count, plural, one {# s} other {# s}}',

  checksBusy: 'The server is busy checking other runs. Try again soon.',
  checksStarved: 'Runs wait too long to be checked.',
  databaseBusy: 'The server’s database is busy. Try again soon.',
  writesFailing: 'The server cannot store anything just now.',
  serverFull: 'The server has no room left. Your progress is safe on this device. Tell the server’s owner.',
  accountFull:
    'This account is full: it may hold {megabytes} MB. Export a backup, then erase progress everywhere to make room.',
});
