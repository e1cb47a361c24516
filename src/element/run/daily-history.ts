import type { DailyHistory } from '../../storage/daily-history.ts';
import type { SaveClient } from './save-client.ts';

/** Undefined where nothing is stored, or storage is off or failing. */
export const readDailies = <T>(
  client: SaveClient,
  read: (history: DailyHistory) => Promise<T>,
): Promise<T | undefined> =>
  client.read(async () => {
    const { DailyHistory } = await import('../../storage/daily-history.ts');
    return read(new DailyHistory(client.name));
  });
