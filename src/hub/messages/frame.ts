import { defineMessages } from '../../core/catalogue.ts';

/** The header, the navigation and the banners around every page. */
export const frameMessages = defineMessages('hub.frame', {
  dailies: 'Dailies',
  achievements: 'Achievements',
  statistics: 'Statistics',
  shop: 'Shop',
  backup: 'Backup',
  embed: 'Embed',
  cloud: 'Cloud',
  openReplay: 'Open a replay',
  players: 'Players',
  games: 'Games',
  progress: 'Progress',
  more: 'More',
  moreWithCloudStatus: 'More. Cloud: {status}',
  /** Short names, for tabs that share a row. */
  achievementsTab: 'Awards',
  statisticsTab: 'Stats',
  cloudStatus: 'Cloud: {status}',
  navigation: 'Arcade',
  syncingPercent: 'Syncing, {percent}%',
  syncing: 'Syncing',
  synced: 'Synced',
  offline: 'Offline, will sync later',
  syncFailed: 'Not synced, will try again',
  signedOut: 'Signed out of sync',
  offlineReady: 'Ready to play offline',
  needsHttps: 'No install or offline play without HTTPS',
  plainHttp:
    'This address is plain HTTP, and browsers allow installing and offline play only over HTTPS. Games still play and save while you are connected. Whoever runs the server can add HTTPS.',
  upgradeWaitingTitle: 'Your history is safe, and waits for room.',
  upgradeWaiting:
    '{cause} Until some is freed, stars and levels may not show and new play is not saved. You can still export a backup.',
  notSaving: 'Progress is not being saved.',
  upgrading: 'Tidying your history, so that it takes less room. You can play meanwhile.',
  updateReady: 'A new version is ready.',
  update: 'Update',
  erasingAdvice:
    'Safari erases a site’s progress after a week without a visit. To keep yours, add the arcade to your Home Screen or Dock, or export a backup.',
  showHow: 'Show me how',
  whoIsPlaying: 'Who is playing?',
  playerRemoved: 'The player who was here has been removed from this device.',
  /** The tooltip of a figure in the header, such as "Coins 120". */
  walletFigure: '{name} {count}',
  coins: 'Coins',
  streak: 'Day streak',
  backupNotLoaded: 'The backup did not load. Check your connection.',
  installBySync: 'Or use sync, on the {cloud} page of both.',
  installTitle: 'Add to your Home Screen',
  installOpenMenu: 'Tap {button} in the browser’s menu',
  installChoose: 'Choose {button}',
  installConfirm: 'Tap {button}',
  /** These three are the labels that iOS shows. */
  iosShare: 'Share',
  iosAddToHomeScreen: 'Add to Home Screen',
  iosAdd: 'Add',
  installKeepsOwnProgress:
    'The installed app keeps its own progress, apart from this browser’s. Take yours along in a file.',
  carryOver: 'Carry my progress over',
  install: 'Install',
});
