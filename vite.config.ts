import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { alias, optimization, worker } from './scripts/bundling.ts';
import { codeSplitting, resolveDependencies, sharedWorkers } from './scripts/chunks.ts';
import { templateMinifier } from './scripts/minify.ts';
import { exactPlanck } from './scripts/planck/plugin.ts';
import { gamePreloader } from './scripts/preload.ts';
import { DIST } from './scripts/project.ts';
import { pwaOptions } from './scripts/pwa.ts';
import { appTranslations } from './scripts/translations/plugin.ts';
import { shortcutIcons, translatedManifests } from './scripts/web-manifest.ts';

// The app. scripts/build.ts adds the embeds and the npm entry points.
export default defineConfig({
  base: './',
  // Routes live in the hash, so a missing file is a 404 and not the app.
  appType: 'mpa',
  resolve: { alias },
  plugins: [
    templateMinifier,
    exactPlanck,
    sharedWorkers,
    gamePreloader,
    shortcutIcons,
    appTranslations,
    translatedManifests,
    VitePWA(pwaOptions),
  ],
  optimizeDeps: { exclude: ['planck', '#planck'] },
  worker,
  build: {
    outDir: `${DIST}/app`,
    emptyOutDir: true,
    // A strict CSP refuses data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false, resolveDependencies },
    rolldownOptions: { optimization, output: { codeSplitting } },
  },
  preview: { port: Number(process.env.PORT ?? 4173), strictPort: true, cors: { origin: '*' } },
});
