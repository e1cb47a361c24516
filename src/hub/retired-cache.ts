/** Holds the previous version's files after an update, for tabs that still run it. */
export const RETIRED_CACHE = 'pocket-arcade-retired';

/** A new worker deletes the old version's files, which a tab in mid-game may yet ask for. */
export async function retireCurrentFiles(scope: string): Promise<void> {
  const precache = await caches.open(`workbox-precache-v2-${scope}`);
  await caches.delete(RETIRED_CACHE);
  const retired = await caches.open(RETIRED_CACHE);
  for (const request of await precache.keys()) {
    const response = await precache.match(request);
    if (response) await retired.put(request, response);
  }
}
