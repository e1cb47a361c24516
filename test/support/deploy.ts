import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { DIST } from '../../scripts/project.ts';
import type { Site } from './server.ts';

const APP = join(DIST, 'app');

/** Replaces the site with a version in which every asset has another name, and the old names are gone. */
export function deploy({ files }: Site): void {
  const assets = readdirSync(join(APP, 'assets'));
  const rename = (text: string) => assets.reduce((all, name) => all.replaceAll(name, `next-${name}`), text);
  const read = (path: string) =>
    path.endsWith('.woff2') ? readFileSync(join(APP, path)) : rename(readFileSync(join(APP, path), 'utf8'));
  for (const name of assets) {
    files.set(`assets/next-${name}`, read(`assets/${name}`));
    files.set(`assets/${name}`, 'This file is gone.');
  }
  files.set('index.html', read('index.html'));
  files.set('sw.js', String(read('sw.js')).replaceAll(/revision:"/g, '$&next-'));
}

export const nextVersion = (page: Page) => page.locator('script[src*="/next-"]').first();

/** Has the app check for a new version until it finds one. */
export async function offerUpdate(page: Page): Promise<void> {
  // A check joins one that another tab began, and that one may have asked before the deploy.
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    while (!registration.installing && !registration.waiting) {
      document.dispatchEvent(new Event('visibilitychange'));
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  });
}
