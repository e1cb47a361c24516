import { TAGS } from '../../scripts/project.ts';
import { PHONE } from '../support/browser.ts';
import { RUNS, throttledPage } from './load.ts';
import { median, type Row, sum } from './report.ts';
import type { Lab } from './subject.ts';
import { storeLevels } from './veteran.ts';

const INSTALL_ART = /^(icons|screenshots)\//;
const MANY_LEVELS = 10_000;

interface Visit {
  /** Milliseconds until the games' links are painted. */
  usable: number;
  /** Milliseconds until the header counts the stars, which takes every result. */
  counted: number;
  shift: number;
}

/** In the page from the start, so that no round trip is timed. */
const watchVisit = (stars: string): string => `{
  const painted = (test) => new Promise((resolve) => {
    const look = () => (test() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
    look();
  });
  let shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
    .observe({ type: 'layout-shift', buffered: true });
  window.visit = Promise.all([
    painted(() => document.querySelector('a[href="#/${TAGS[0]}"]')),
    painted(() => document.querySelector('.wallet-stars b')?.textContent === '${stars}'),
    painted(() => document.querySelector('.progress b')?.textContent),
  ]).then(([usable, counted]) => ({ usable, counted, shift }));
}`;

/** The median of cold visits by a player who has won `levels` levels, and whose header shows `stars`. */
async function coldVisit({ browser, site }: Lab, levels: number, stars: string): Promise<Visit> {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: 'block' });
  const first = await context.newPage();
  await first.emulateMedia({ reducedMotion: 'reduce' });
  await storeLevels(first, site.url, levels);
  await first.close();
  const visits: Visit[] = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await throttledPage(context);
    await page.addInitScript(watchVisit(stars));
    await page.goto(site.url, { waitUntil: 'commit' });
    visits.push(await page.evaluate<Visit>('visit'));
    await page.close();
  }
  await context.close();
  const all = (key: keyof Visit): number[] => visits.map((visit) => visit[key]);
  return { usable: median(all('usable')), counted: median(all('counted')), shift: Math.max(...all('shift')) };
}

export async function hubLoad(lab: Lab): Promise<Row[]> {
  const fresh = await coldVisit(lab, 0, '0');
  const veteran = await coldVisit(lab, MANY_LEVELS, '30k');
  return [
    { measure: 'Cold load to the list of games', ours: fresh.usable, unit: 'ms', atMost: 1500 },
    // The tenth allows for noise.
    {
      measure: 'The same with 10,000 finished levels',
      ours: veteran.usable,
      unit: 'ms',
      atMost: fresh.usable * 1.1,
    },
    { measure: 'Cold load to coins and stars', ours: fresh.counted, unit: 'ms' },
    { measure: 'Coins and stars with 10,000 finished levels', ours: veteran.counted, unit: 'ms' },
    {
      measure: 'Layout shift, worst of all these loads',
      ours: Math.max(fresh.shift, veteran.shift),
      atMost: 0,
    },
  ];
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
