import { defineMessages } from '../../core/catalogue.ts';

/** What several pages share, and the notices that stand in for a page. It is part of the first paint. */
export const appMessages = defineMessages('hub.app', {
  name: 'Pocket Arcade',
  documentTitle: '{page} · Pocket Arcade',
  /** Joins two whole sentences. */
  twoSentences: '{first} {second}',
  unchanged: '{cause} Nothing was changed.',
  level: 'Level {level}',
  playGame: 'Play {game}',
  tryAgain: 'Try again',
  saveFile: 'Save the file',
  notNow: 'Not now',
  gotIt: 'Got it',
  stars: 'Stars',
  doneCount: '{done} of {total} done',
  player: 'Player {number}',
  syncNotLoaded: 'Sync did not load. Reload the app when you are online.',
  notFound: 'No such game',
  nothingAt: 'The arcade has nothing at {address}. The link may be mistyped or cut short.',
  allGames: 'See all games',
  opening: 'Opening {title}',
  notLoaded: '{title} did not load',
  notCached: 'It is not on this device yet. Check your connection; your progress is safe.',
  working: 'Working…',
  starRating: '{stars} of 3 stars',
});
