import { mdiCloudAlertOutline, mdiCloudCheckOutline, mdiCloudOffOutline, mdiCloudSyncOutline } from '@mdi/js';
import type { Message } from '../../core/catalogue.ts';
import { frameMessages as m } from '../messages/frame.ts';
import { connection } from './connection.ts';

export type SyncStatus = { icon: string; title: Message; needsAttention?: boolean };

const STATUSES = {
  syncing: { icon: mdiCloudSyncOutline, title: m.syncing },
  synced: { icon: mdiCloudCheckOutline, title: m.synced },
  offline: { icon: mdiCloudOffOutline, title: m.offline },
  failed: { icon: mdiCloudAlertOutline, title: m.syncFailed, needsAttention: true },
  dismissed: { icon: mdiCloudAlertOutline, title: m.signedOut, needsAttention: true },
};

/** Undefined while the player has sync off. */
export function syncStatus(): SyncStatus | undefined {
  const { phase, progress } = connection.sync;
  if (connection.session && progress !== undefined)
    return { ...STATUSES[phase], title: m.syncingPercent({ percent: Math.floor(progress * 100) }) };
  if (connection.session) return STATUSES[phase];
  return connection.dismissed ? STATUSES.dismissed : undefined;
}
