import { LOOKS, lookItem, type StoredSetting } from '../progress/records.ts';
import type { Database } from './database.ts';

/** The settings that choose a bought look, which an erase takes away with the purchase. Call it in a transaction. */
export async function settingsOfBoughtLooks(database: Database): Promise<StoredSetting[]> {
  const bought = new Set(await database.payments.where('id').startsWith(`${LOOKS}/`).primaryKeys());
  const settings = await database.settings.toArray();
  return settings.filter(({ key, value }) => bought.has(`${LOOKS}/${lookItem(key, String(value))}`));
}
