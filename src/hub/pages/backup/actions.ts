import type { Message } from '../../../core/catalogue.ts';
import { GameError } from '../../../core/errors.ts';
import { exportBackup as writeFile, importBackup as readFile } from '../../../storage/backups.ts';
import { databaseNamed } from '../../../storage/database.ts';
import { eraseEverywhere, eraseHere } from '../../../storage/erasing.ts';
import { storageCause } from '../../../storage/faults.ts';
import { account } from '../../cloud/account.ts';
import { connection } from '../../cloud/connection.ts';
import { saveAction } from '../../components/save-action.ts';
import { appMessages } from '../../messages/app.ts';
import { backupMessages as m } from '../../messages/backup.ts';
import { currentStorage } from '../../profiles/current.ts';
import { nameForFile } from '../../profiles/names.ts';
import { profiles } from '../../profiles/profiles.ts';
import { hasStoredName } from '../../profiles/records.ts';
import type { ActionResult } from '../../state/action-result.ts';
import { readTheme, rewardStore } from '../../state/progress.ts';
import { adoptTheme } from '../../theme.ts';
import { ImportCounts } from './import-counts.ts';

type OnProgress = (share: number) => void;

const database = databaseNamed(currentStorage);

function causeOf(error: unknown): Message {
  if (error instanceof GameError) return error.reason;
  const isFile =
    ['NotReadableError', 'NotFoundError'].includes((error as Error).name) && error instanceof DOMException;
  return isFile ? m.unreadableFile : storageCause(error);
}

/** `onFailure` adds to the cause where it has left things. */
async function attempt(
  action: () => Promise<Message>,
  onFailure = appMessages.unchanged,
): Promise<ActionResult> {
  try {
    return { message: await action() };
  } catch (error) {
    return { message: onFailure({ cause: causeOf(error) }), failed: true };
  }
}

function backupName(): string {
  const owner = profiles.areShown || hasStoredName(currentStorage) ? profiles.current?.name : undefined;
  // Swedish writes the local date as 2027-01-31.
  const parts = ['pocket-arcade', nameForFile(owner ?? ''), new Date().toLocaleDateString('sv')];
  return `${parts.filter(Boolean).join('-')}.json`;
}

export const exportBackup = (onProgress: OnProgress = () => {}): Promise<ActionResult> =>
  writeFile(database, onProgress).then(
    (backup) => saveAction(new File([backup], backupName(), { type: backup.type })),
    (error: unknown) => ({ message: appMessages.unchanged({ cause: causeOf(error) }), failed: true }),
  );

/** On iOS the installed app cannot see the browser's storage, so progress travels in a file. */
export async function carryOver(): Promise<ActionResult> {
  const result = await exportBackup();
  return result.failed ? result : { message: m.carryOver({ exported: result.message! }) };
}

export function importBackup(file: Blob, onProgress: OnProgress): Promise<ActionResult> {
  const counts = new ImportCounts();
  const importing = async (): Promise<Message> => {
    const gaps = await readFile(database, file, { onProgress, onMerged: (merged) => counts.add(merged) });
    await Promise.all([adoptTheme(readTheme), rewardStore.summary()]);
    return gaps > 0 ? m.addedWithGaps({ added: counts.describe(), runs: gaps }) : counts.describe();
  };
  return attempt(importing, (params) => (counts.isEmpty ? appMessages.unchanged : m.partlyImported)(params));
}

/** Left signed in, the device would only fetch it all again. */
export const eraseThisDevice = (): Promise<ActionResult> =>
  attempt(async () => {
    const wasSyncing = !!connection.session;
    if (wasSyncing) void account.turnOff();
    await eraseHere(database);
    return wasSyncing ? m.erasedAndSyncOff : m.erased;
  });

export const eraseAllDevices = (): Promise<ActionResult> =>
  attempt(async () => {
    const { id } = connection.session!.account;
    // Achievements are recorded as they are counted, and only what is recorded can be erased.
    await rewardStore.summary();
    await eraseEverywhere(database, id);
    return m.erasedEverywhere;
  });
