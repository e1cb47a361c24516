import { defineMessages } from '../../core/catalogue.ts';

export const backupMessages = defineMessages('hub.backup', {
  nothingNew: 'Everything in this backup is already here.',
  /** The next six are the items of the list. */
  added: 'Added {list}.',
  results: '{count, plural, one {# result} other {# results}}',
  replays: '{count, plural, one {# replay} other {# replays}}',
  savedGames: '{count, plural, one {# saved game} other {# saved games}}',
  purchases: '{count, plural, one {# purchase} other {# purchases}}',
  customLevels: '{count, plural, one {# custom level} other {# custom levels}}',
  settings: '{count, plural, one {# setting} other {# settings}}',
  addedWithGaps:
    '{added} The file lacks some moves of {runs, plural, one {# run} other {# runs}}, which cannot be resumed or watched. Scores are kept.',
  unreadableFile: 'The file cannot be read. It may have been moved or changed.',
  carryOver: '{exported} In the installed app, open Backup and import it.',
  partlyImported: '{cause} What has come in so far is kept. Import the file again for the rest.',
  erasedAndSyncOff:
    'Your progress is erased here, and sync is off. Your account and other devices keep theirs. On the Cloud page you can go back to the account, or forget it.',
  erased: 'Your progress is erased. Importing a backup brings it back.',
  erasedEverywhere:
    'Your progress is erased, and goes from your other devices as they sync. Importing a backup brings it back.',
  serverOffer: 'Have an arcade server? {link}.',
  serverLink: 'Name it, to sync your devices',
  playersOffer: 'Sharing this device? {link}.',
  playersLink: 'Give each player their own progress',
  othersNote:
    'Each player has a backup of their own. Importing and erasing leave the other players as they are.',
  eraseSignedOut:
    'Your stars, coins, bought looks, bests, missions, achievements, streak and saved games go from this device, and from nowhere else. Only a backup or an account can bring them back.',
  eraseSignedIn: 'Your stars, coins, bought looks, bests, missions, achievements, streak and saved games go.',
  hereLabel: 'On this device:',
  hereText: 'sync turns off here. Your account and other devices keep what they have.',
  everywhereLabel: 'Everywhere:',
  everywhereText:
    'they go from your account and its devices too. Play that has not reached this device stays.',
  safariSteps:
    'Safari erases a site’s progress after a week without a visit, and spares apps that you install. Export a backup, choose {share} and then {homeScreen} (on a Mac, {dock}), and import the backup there.',
  macAddToDock: 'Add to Dock',
  exportText: 'Save your stars, coins, games in progress, custom levels and settings in one file.',
  exportButton: 'Export backup',
  export: 'Export',
  importText: 'Add a backup from any device to what is here. You keep the progress of both.',
  importButton: 'Import backup',
  import: 'Import',
  storageText:
    'Progress lives in this browser, which may clear it when space runs low unless it agrees to protect it. Installing the app helps.',
  protected: 'Storage is protected.',
  notProtected: 'Storage is not protected.',
  asking: 'Asking the browser…',
  storage: 'Storage',
  eraseText: 'Start again from nothing. Your custom levels and settings stay.',
  eraseButton: 'Erase progress',
  erasePlayerTitle: 'Erase {name}’s progress?',
  eraseTitle: 'Erase all progress?',
  keepProgress: 'Keep my progress',
  eraseHere: 'Erase on this device',
  eraseEverywhere: 'Erase everywhere',
  erase: 'Erase',
});
