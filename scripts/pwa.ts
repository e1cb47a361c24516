import type { VitePWAOptions } from 'vite-plugin-pwa';
import { RETIRED_CACHE } from '../src/hub/retired-cache.ts';
import { LANGUAGE_GLOBS, writeLanguageWorker } from './translations/offline.ts';
import { webManifest } from './web-manifest.ts';

export const pwaOptions: Partial<VitePWAOptions> = {
  manifest: webManifest,
  // The hub registers the worker itself, and chooses when an update applies.
  injectRegister: false,
  registerType: 'prompt',
  includeManifestIcons: false,
  integration: {
    beforeBuildServiceWorker({ workbox, outDir }) {
      workbox.importScripts = [writeLanguageWorker(outDir)];
    },
  },
  workbox: {
    globPatterns: ['index.html', 'logo.svg', 'assets/**'],
    globIgnores: LANGUAGE_GLOBS,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    // Routes live in the hash, so any other path is a real file or somebody else's page.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    runtimeCaching: [
      {
        // Only the app's own files: the API must always reach the network.
        urlPattern: ({ url }) => url.href.startsWith(new URL('assets/', location.href).href),
        handler: 'CacheFirst',
        options: { cacheName: RETIRED_CACHE, matchOptions: { ignoreVary: true } },
      },
    ],
  },
};
