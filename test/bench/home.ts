import { TAGS } from '../../scripts/project.ts';
import type { Environment } from './environment.ts';
import { median, type Row } from './report.ts';
import type { Rounds } from './rounds.ts';
import { throttledPage, VISITOR } from './visit.ts';

export interface Visit {
  /** Milliseconds until the games' links are painted. */
  usable: number;
  /** Milliseconds until the header counts the stars. */
  counted: number;
  /** Milliseconds until every card says where its game stands, too. */
  filled: number;
  shift: number;
}

/** In the page from the start, so that no round trip is timed. */
export const WATCH_VISIT = `{
  const painted = (test) => new Promise((resolve) => {
    const look = () => (test() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
    look();
  });
  let shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
    .observe({ type: 'layout-shift', buffered: true });
  window.visit = Promise.all([
    painted(() => document.querySelector('a[href="#/${TAGS[0]}"]')),
    painted(() => document.querySelector('.wallet-stars b')?.textContent),
    painted(() => [...document.querySelectorAll('.progress b')].filter((b) => b.textContent).length === ${TAGS.length}),
  ]).then(([usable, counted, filled]) => ({ usable, counted, filled: Math.max(counted, filled), shift }));
}`;

async function coldVisit({ browser, site }: Environment): Promise<Visit> {
  const context = await browser.newContext(VISITOR);
  const page = await throttledPage(context);
  await page.addInitScript(WATCH_VISIT);
  await page.goto(site.url, { waitUntil: 'commit' });
  return page.evaluate<Visit>('visit').finally(() => context.close());
}

type Judge = (measure: string, ours: number) => Row;

/** Adds a first visit to the home screen to the rounds. The result gives its rows, once the rounds have run. */
export function addHomeVisits(env: Environment, rounds: Rounds): (judge: Judge) => Row[] {
  const visits = rounds.add(() => coldVisit(env));
  const medianOf = (key: keyof Visit): number => median(visits.map((visit) => visit[key]));
  return (judge) => [
    judge('Cold load to the list of games', medianOf('usable')),
    { measure: 'Cold load to coins and stars', ours: medianOf('counted'), unit: 'ms' },
    {
      measure: 'Layout shift, worst of these loads',
      ours: Math.max(...visits.map(({ shift }) => shift)),
      atMost: 0,
    },
  ];
}
