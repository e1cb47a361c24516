// What can be known of a database without loading Dexie.

export const databaseName = (storage = 'default'): string => `pocket-arcade/${storage}`;

/** True only if the browser says so. Firefox 125 cannot list databases, and blocked storage refuses to. */
export async function isDatabaseMissing(storage?: string): Promise<boolean> {
  try {
    return !(await indexedDB.databases()).some(({ name }) => name === databaseName(storage));
  } catch {
    return false;
  }
}
