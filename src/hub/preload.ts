// Runs ahead of the app, and starts fetching the game that the address names. scripts/preload.ts lists the files.
// It imports nothing, since that would cost a round trip.

function preload(name: string): void {
  const template = document.getElementById(`preload-${name}`);
  if (template instanceof HTMLTemplateElement) document.head.append(template.content);
}

const page = /^#\/?([^/?]*)/.exec(location.hash)?.[1];
if (document.getElementById(`preload-${page}`)) {
  preload(page!);
  void preloadStorageIfUsed();
}

/** A game waits for storage only on a device that has a database. */
async function preloadStorageIfUsed(): Promise<void> {
  try {
    if ((await indexedDB.databases()).length > 0) preload('storage');
  } catch {
    // The game reports a fault of storage.
  }
}
