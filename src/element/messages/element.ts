import { defineMessages } from '../../core/catalogue.ts';

export const hudMessages = defineMessages('element.hud', {
  playGame: 'Play {title}',
  resumeGame: 'Resume {title}',
  pause: 'Pause',
  settings: 'Settings',
  mute: 'Mute',
  unmute: 'Unmute',
  dismiss: 'Dismiss',
  /** `key` is a letter or a digit, unless it is one of those named. */
  toolWithKey: '{label} ({key, select, Escape {Escape} Space {Space} other {{key}}})',
  notSaved: 'Not being saved',
  unranked:
    '{cause, select, settings {Custom rules} rules {Older rules} other {Extra power-up}} · this run does not count',
  offLeaderboard: 'Extra power-up · off the leaderboard',
});

export const elementErrors = defineMessages('element.errors', {
  stopped: 'The game has stopped. {diagnosis}',
  partNotLoaded: 'Part of the game did not load. Check the connection.',
  dialogsNotLoaded: 'The menus and sound did not load. Check the connection.',
  storageNotLoaded: 'The part of the game that saves did not load. Check the connection.',
  notSaving:
    'Progress is not being saved. {cause} You can play on; keep this page open, and it is saved as soon as it can be.',
  badSettings: 'The settings attribute was ignored ({cause}).',
  badTheme: 'The theme attribute was ignored ({cause}).',
});
