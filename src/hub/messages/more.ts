import { defineMessages } from '../../core/catalogue.ts';

/** What each page under More is for. */
export const moreMessages = defineMessages('hub.more', {
  cloud: 'Sync your devices, and join leaderboards',
  backup: 'Export, import or erase your progress',
  players: 'Share this device',
  replay: 'Watch a run that came as a file',
  embed: 'Put a game on your own page',
});
