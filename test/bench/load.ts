import { TAGS } from '../../scripts/project.ts';
import { PHONE } from '../support/browser.ts';
import { addHostPage } from '../support/host.ts';
import { median, type Row, sum } from './report.ts';
import { fillWindow, type Lab, SLOWDOWN, type Subject } from './subject.ts';

const RUNS = 7;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const TYPEFACE = /\.woff2$/;
const INSTALL_ART = /^(icons|screenshots)\//;

interface Load {
  milliseconds: number;
  /** The size on the wire of each file that had arrived by then, the page and the typeface aside. */
  sizes: number[];
}

/** `goal` is the source of a promise. It is in the page from the start, so that no round trip is timed. */
async function coldLoad({ browser }: Lab, url: string, goal: string): Promise<Load> {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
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

const GAME_LINK_SHOWN = `new Promise((resolve) => {
  const holdsLink = (root) => root.querySelector('a[href$="#/${TAGS[0]}"]') ||
    [...root.querySelectorAll('*')].some((element) => element.shadowRoot && holdsLink(element.shadowRoot));
  const look = () => (holdsLink(document) ? setTimeout(resolve) : requestAnimationFrame(look));
  look();
})`;

export async function hubLoad(lab: Lab): Promise<Row[]> {
  const ours = await medianLoad(lab, lab.site.url, GAME_LINK_SHOWN);
  return [{ measure: 'Cold load to the list of games', ours, unit: 'ms', atMost: 1500 }];
}

export async function hubBytes({ browser, site }: Lab): Promise<Row[]> {
  const page = await browser.newPage();
  site.sent.length = 0;
  await page.goto(site.url);
  await page.evaluate('navigator.serviceWorker.ready.then(() => {})');
  await page.close();
  const sizes = new Map(
    site.sent.filter(({ path }) => !INSTALL_ART.test(path)).map(({ path, bytes }) => [path, bytes]),
  );
  return [
    {
      measure: 'The whole offline app, gzip',
      ours: sum([...sizes.values()]) / 1000,
      unit: 'kB',
      atMost: 315,
    },
  ];
}
