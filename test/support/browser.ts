import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Page,
} from 'playwright-core';
import { launchOptions, shellOptions } from '../../scripts/browser.ts';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1000, height: 800 } };

/** The smallest phone is the hardest to lay out, and the quickest to draw without a GPU. */
export const SMALL_PHONE = {
  ...PHONE,
  viewport: { width: 320, height: 480 },
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
} satisfies BrowserContextOptions;

/** The first two make each new window slow to open. This list replaces Playwright's, so it repeats that one's entries. */
const DISABLE_FEATURES = `--disable-features=${[
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  'AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
  'DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding,SuppressFullscreenFromUnfocusedView',
].join()}`;

export const launch = (...args: string[]): Promise<Browser> =>
  chromium.launch({ ...launchOptions(), args: [DISABLE_FEATURES, ...args] });

/** For tests that look at no canvas. Shaders still compile, but draw calls do nothing, which saves most of the time. */
export const launchBlind = (): Promise<Browser> =>
  chromium.launch({ ...shellOptions(), args: [DISABLE_FEATURES, '--disable-gl-drawing-for-tests'] });

/** A browser with a profile on disk. Chromium will not install an app from any other. */
export async function launchWithProfile(options: BrowserContextOptions = {}): Promise<BrowserContext> {
  const profile = await mkdtemp(join(tmpdir(), 'pocket-arcade-'));
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions(), ...options });
  context.on('close', () => void rm(profile, { recursive: true, force: true, maxRetries: 5 }));
  return context;
}

/** A list that fills with the page's uncaught errors and console errors, CSP violations among them. */
export function collectErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  return errors;
}
