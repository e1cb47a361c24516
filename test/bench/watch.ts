import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import type { Lab } from './lab.ts';
import { sum } from './report.ts';

export interface Counts {
  frames: number;
  requests: number;
  mostDraws: number;
  /** Frames a second, over the time in which each frame asked for another. */
  rate: number;
}

/** Lends a context whose pages have probe.js in them. */
export async function probed<T>(
  { browser }: Lab,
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

interface HeapNode {
  callFrame: { scriptId: string; url: string };
  selfSize: number;
  children: HeapNode[];
}

/** Leaves out the probe and the bot, whose scripts no server sent. A built-in function goes with its caller. */
function sizeOf({ callFrame, selfSize, children }: HeapNode, callerCounts = true): number {
  const counts = callFrame.scriptId === '0' ? callerCounts : callFrame.url.startsWith('http');
  return (counts ? selfSize : 0) + sum(children.map((child) => sizeOf(child, counts)));
}

/** Kilobytes a frame, collected objects included. */
export async function allocated(page: Page, duration: number): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 256,
    includeObjectsCollectedByMinorGC: true,
    includeObjectsCollectedByMajorGC: true,
  });
  const { frames } = await count(page, () => sleep(duration));
  const { profile } = await session.send('HeapProfiler.stopSampling');
  if (frames === 0) throw new Error('The page drew no frame while its allocation was sampled.');
  return sizeOf(profile.head) / frames / 1000;
}
