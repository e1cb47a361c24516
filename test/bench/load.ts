import type { BrowserContext, Page } from 'playwright-core';
import { PHONE } from '../support/browser.ts';
import { addHostPage } from '../support/host.ts';
import { median, type Row, sum } from './report.ts';
import { fillWindow, type Lab, SLOWDOWN, type Subject } from './subject.ts';

export const RUNS = 7;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const TYPEFACE = /\.woff2$/;

interface Load {
  milliseconds: number;
  /** The size on the wire of each file that had arrived by then, the page and the typeface aside. */
  sizes: number[];
}

/** A tab on a slow phone and a slow network, with nothing in its cache. */
export async function throttledPage(context: BrowserContext): Promise<Page> {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.clearBrowserCache');
  await session.send('Network.emulateNetworkConditions', NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return page;
}

/** `goal` is the source of a promise. It is in the page from the start, so that no round trip is timed. */
async function coldLoad({ browser }: Lab, url: string, goal: string): Promise<Load> {
  const context = await browser.newContext(PHONE);
  const page = await throttledPage(context);
  await page.addInitScript(`window.reached = (${goal}).then(() => performance.now())`);
  await page.goto(url, { waitUntil: 'commit' });
  const milliseconds = await page.evaluate<number>('reached');
  const files = await page.evaluate<PerformanceResourceTiming[]>(
    `performance.getEntriesByType('resource').map((entry) => entry.toJSON())`,
  );
  await context.close();
  const counted = files.filter((file) => file.responseEnd <= milliseconds && !TYPEFACE.test(file.name));
  return { milliseconds, sizes: counted.map((file) => file.encodedBodySize).filter(Boolean) };
}

async function medianLoad(lab: Lab, url: string, goal: string): Promise<number> {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push((await coldLoad(lab, url, goal)).milliseconds);
  return median(times);
}

const embedPage = ({ site }: Lab, tag: string, attributes: string): string =>
  addHostPage(site, { tag, attributes, before: `<style>${fillWindow(tag)}</style>` });

const ready = (tag: string): string =>
  `customElements.whenDefined('${tag}').then(() => document.querySelector('${tag}').ready)`;

export async function embedBytes(lab: Lab, { tag, targets }: Subject): Promise<Row[]> {
  const { sizes } = await coldLoad(lab, embedPage(lab, tag, 'storage="off"'), ready(tag));
  const saving = await coldLoad(lab, embedPage(lab, tag, ''), ready(tag));
  return [
    {
      measure: 'Fetched until `ready`, gzip',
      ours: sum(sizes) / 1000,
      unit: 'kB',
      atMost: targets.kilobytes,
    },
    { measure: 'Requests until `ready`', ours: sizes.length },
    {
      measure: 'Added by storage (Dexie), gzip',
      ours: (sum(saving.sizes) - sum(sizes)) / 1000,
      unit: 'kB',
      atMost: 33,
    },
  ];
}

export async function embedLoad(lab: Lab, { tag, targets }: Subject): Promise<Row[]> {
  const ours = await medianLoad(lab, embedPage(lab, tag, 'storage="off"'), ready(tag));
  return [{ measure: 'Cold load to `ready`', ours, unit: 'ms', atMost: targets.coldLoad }];
}
