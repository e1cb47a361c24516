import { mdiCloudAlertOutline, mdiCloudCheckOutline, mdiCloudOffOutline, mdiCloudSyncOutline } from '@mdi/js';
import { connection } from './connection.ts';

export interface Sign {
  icon: string;
  title: string;
}

const SIGNS = {
  syncing: { icon: mdiCloudSyncOutline, title: 'Syncing' },
  synced: { icon: mdiCloudCheckOutline, title: 'Synced' },
  offline: { icon: mdiCloudOffOutline, title: 'Offline, will sync later' },
  failed: { icon: mdiCloudAlertOutline, title: 'Not synced, will try again' },
  dismissed: { icon: mdiCloudAlertOutline, title: 'Signed out of sync' },
};

/** How sync stands. There is nothing to say while the player has it off. */
export function syncSign(): Sign | undefined {
  if (connection.session) return SIGNS[connection.sync.phase];
  return connection.dismissed ? SIGNS.dismissed : undefined;
}
