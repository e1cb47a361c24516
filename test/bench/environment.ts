import type { Browser, Page } from 'playwright-core';
import { installBrowserIfMissing } from '../../scripts/browser.ts';
import { launch } from '../support/browser.ts';
import { serve, type Site } from '../support/server.ts';
import { BUILT_SCENES, buildScenes, type Engine } from './engines.ts';

export interface Environment {
  browser: Browser;
  site: Site;
  /** The address of an engine's bare scene. The first call installs and builds them. */
  sceneUrl: (engine: Engine, sprites: number) => Promise<string>;
  close: () => Promise<unknown>;
}

export const SLOWDOWN = 4;

/** Slows the page's CPU, and returns what undoes that. */
export async function slowDown(page: Page): Promise<() => Promise<unknown>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return () => session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
}

export async function openEnvironment(): Promise<Environment> {
  installBrowserIfMissing();
  const browser = await launch();
  const site = await serve({ gzip: true, caching: true });
  const scenes = await serve({ gzip: true, root: BUILT_SCENES });
  let built: Promise<void> | undefined;
  return {
    browser,
    site,
    async sceneUrl(engine, sprites) {
      await (built ??= buildScenes());
      return `${scenes.url}${engine}/?sprites=${sprites}`;
    },
    close: () => Promise.all([browser.close(), site.stop(), scenes.stop()]),
  };
}
