import { translatedFor } from '../core/languages.ts';
import { wantedLanguage } from './language.ts';

/**
 * Records the language in use where the service worker can read it, so that each version caches that one as it
 * installs. `scripts/translations/service-worker.js` is the other half.
 */
export async function keepLanguageOffline(): Promise<void> {
  const cache = await caches.open(`pocket-arcade-language-${new URL('./', location.href).href}`);
  await cache.put('language', new Response(translatedFor(wantedLanguage)));
  // These have installed already, perhaps in another language.
  const { active, waiting } = (await navigator.serviceWorker.getRegistration()) ?? {};
  // oxlint-disable-next-line unicorn/require-post-message-target-origin
  for (const worker of [active, waiting]) worker?.postMessage('language');
}
