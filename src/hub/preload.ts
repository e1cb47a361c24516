// Runs ahead of the app, and starts fetching the language, and the game or the page that the address names.
// scripts/preload.ts lists the files. The build makes this one file, since an import would cost a round trip.
import { wantedLanguages } from './language-choice.ts';

function preload(name: string): void {
  const template = document.getElementById(`preload-${name}`);
  if (template instanceof HTMLTemplateElement) document.head.append(template.content);
}

const bases = wantedLanguages().map((tag) => tag.split('-')[0]);
preload(
  `language-${bases.find((base) => base === 'en' || document.getElementById(`preload-language-${base}`))}`,
);

const page = /^#\/?([^/?]*)/.exec(location.hash)?.[1];
if (document.getElementById(`preload-${page}`)) {
  preload(page!);
  // A returning player's mode is in the database, and is most likely the one that they started in.
  preload(`${page}-${location.hash.includes('?') ? /[?&]mode=(\w+)/.exec(location.hash)?.[1] : 'start'}`);
  if (/[?&]run=/.test(location.hash)) preload('replay-screens');
  void preloadStorage();
} else preload('framed-pages');

/** A game waits for storage only on a device that has a database. */
async function preloadStorage(): Promise<void> {
  try {
    if ((await indexedDB.databases()).length > 0) preload('storage');
  } catch {
    // The game reports a fault of storage.
  }
}
