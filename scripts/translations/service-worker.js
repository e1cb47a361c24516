// Part of the service worker: it caches the language in use, and no other. The build defines LANGUAGE_FILES above it,
// with this version's file for each language. src/hub/language-cache.ts records which is in use.

const languageCache = () => caches.open(`pocket-arcade-language-${registration.scope}`);
const absolute = (path) => new URL(path, registration.scope).href;
const isLanguageFile = (url) => Object.values(LANGUAGE_FILES).some((file) => absolute(file) === url);

async function cachedOrFetched(url) {
  const cache = await languageCache();
  const cached = await cache.match(url, { ignoreVary: true });
  if (cached) return cached;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  // On a full disk the language still serves this visit.
  await cache.put(url, response.clone()).catch(() => {});
  return response;
}

async function cacheLanguageInUse() {
  const record = await (await languageCache()).match('language');
  const file = LANGUAGE_FILES[await record?.text()];
  if (file) await cachedOrFetched(absolute(file));
}

async function dropEarlierVersions() {
  const cache = await languageCache();
  for (const request of await cache.keys())
    if (request.url !== absolute('language') && !isLanguageFile(request.url)) await cache.delete(request);
}

// If this fails so does the install, and the version that works offline stays.
addEventListener('install', (event) => event.waitUntil(cacheLanguageInUse()));
addEventListener('activate', (event) => event.waitUntil(dropEarlierVersions()));
addEventListener('message', (event) => {
  if (event.data === 'language') event.waitUntil(cacheLanguageInUse().catch(() => {}));
});
addEventListener('fetch', (event) => {
  if (isLanguageFile(event.request.url)) event.respondWith(cachedOrFetched(event.request.url));
});
