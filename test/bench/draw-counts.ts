import { join } from 'node:path';
import type { BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import type { Environment } from './environment.ts';

export interface Counts {
  frames: number;
  requests: number;
  mostDraws: number;
  /** Frames a second, over the time in which each frame asked for another. */
  rate: number;
}

/** Calls `use` with a context whose pages have probe.js in them. */
export async function withProbe<T>(
  { browser }: Environment,
  device: BrowserContextOptions,
  use: (context: BrowserContext) => Promise<T>,
): Promise<T> {
  const context = await browser.newContext(device);
  await context.addInitScript({ path: join(import.meta.dirname, 'probe.js') });
  return use(context).finally(() => context.close());
}

export const setDraws = (page: Page, way: 'drawn' | 'counted' | 'dropped'): Promise<void> =>
  page.evaluate(`probe.setDraws('${way}')`);

/** What the page drew while `activity` ran. */
export async function count(page: Page, activity: () => Promise<unknown>): Promise<Counts> {
  await page.evaluate(
    'Object.assign(probe, { frames: 0, requests: 0, mostDraws: 0, pacedFrames: 0, pacedTime: 0 })',
  );
  await activity();
  return page.evaluate('({ ...probe, rate: (1000 * probe.pacedFrames) / probe.pacedTime })');
}
