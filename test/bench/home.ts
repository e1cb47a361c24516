import type { BrowserContext } from 'playwright-core';
import { TAGS } from '../../scripts/project.ts';
import type { Lab } from './lab.ts';
import { median, type Row } from './report.ts';
import type { Rounds } from './rounds.ts';
import { storeLevels } from './veteran.ts';
import { throttledPage, VISITOR } from './visit.ts';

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

async function playerWith({ browser, site }: Lab, levels: number): Promise<BrowserContext> {
  const context = await browser.newContext(VISITOR);
  const page = await context.newPage();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await storeLevels(page, site.url, levels);
  await page.close();
  return context;
}

/** `stars` is what the player's header shows. */
async function coldVisit({ site }: Lab, player: BrowserContext, stars: string): Promise<Visit> {
  const page = await throttledPage(player);
  await page.addInitScript(watchVisit(stars));
  await page.goto(site.url, { waitUntil: 'commit' });
  return page.evaluate<Visit>('visit').finally(() => page.close());
}

type Judge = (measure: string, ours: number) => Row;

/** Enters the home screens of a newcomer and a veteran. What comes back gives their rows, once the rounds have run. */
export async function enterHome(lab: Lab, rounds: Rounds): Promise<(judge: Judge) => Row[]> {
  const players = [await playerWith(lab, 0), await playerWith(lab, MANY_LEVELS)];
  const fresh = rounds.enter(() => coldVisit(lab, players[0], '0'));
  const veteran = rounds.enter(() => coldVisit(lab, players[1], '30k'));
  const medianOf = (visits: Visit[], key: keyof Visit): number => median(visits.map((visit) => visit[key]));
  return (judge) => [
    judge('Cold load to the list of games', medianOf(fresh, 'usable')),
    // The tenth allows for noise.
    {
      measure: 'The same with 10,000 finished levels',
      ours: medianOf(veteran, 'usable'),
      unit: 'ms',
      atMost: medianOf(fresh, 'usable') * 1.1,
    },
    { measure: 'Cold load to coins and stars', ours: medianOf(fresh, 'counted'), unit: 'ms' },
    {
      measure: 'Coins and stars with 10,000 finished levels',
      ours: medianOf(veteran, 'counted'),
      unit: 'ms',
    },
    {
      measure: 'Layout shift, worst of all these loads',
      ours: Math.max(...[...fresh, ...veteran].map(({ shift }) => shift)),
      atMost: 0,
    },
  ];
}
