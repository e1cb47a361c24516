import { GameError } from '../../core/errors.ts';
import { download } from '../../element/download.ts';
import { readBackup, requireSize, writeBackup } from '../../progress/backup.ts';
import { eraseProgress, restore } from '../../progress/erasing.ts';
import { Vault } from '../../storage/vault.ts';
import { readTheme } from '../progress.ts';
import { adoptTheme } from '../theme.ts';
import { describeImport } from './news.ts';

/** How an action went, in words for the player. */
export interface Notice {
  text: string;
  failed?: boolean;
}

const vault = new Vault();

async function attempt(action: () => Promise<string>): Promise<Notice> {
  try {
    return { text: await action() };
  } catch (error) {
    const cause =
      error instanceof GameError
        ? error.message
        : `Storage is blocked or full, or the file cannot be read (${(error as Error).name}).`;
    return { text: `${cause} Nothing was changed.`, failed: true };
  }
}

export const exportBackup = (): Promise<Notice> =>
  attempt(async () => {
    // Swedish writes the local date as 2027-01-31.
    const name = `pocket-arcade-${new Date().toLocaleDateString('sv')}.json`;
    const file = new Blob([writeBackup(await vault.read())], { type: 'application/json' });
    requireSize(file.size);
    download(name, file);
    return `Exported as ${name}.`;
  });

/** On iOS the installed app cannot see the browser's storage, so progress travels in a file. */
export async function carryOver(): Promise<Notice> {
  const notice = await exportBackup();
  if (notice.failed) return notice;
  return { text: `${notice.text} In the installed app, open Backup and import it.` };
}

export const importBackup = (file: Blob, onProgress: (share: number) => void): Promise<Notice> =>
  attempt(async () => {
    const imported = await readBackup(file);
    const { before, after } = await vault.update((stored) => restore(stored, imported), onProgress);
    await adoptTheme(readTheme);
    return describeImport(before, after);
  });

export const erase = (): Promise<Notice> =>
  attempt(async () => {
    await vault.update(eraseProgress);
    return 'Your progress is erased. Importing a backup brings it back.';
  });
