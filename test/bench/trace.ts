import type { Browser, Page } from 'playwright-core';
import { sum } from './report.ts';

/** Times are in microseconds. `tdur` is the thread's own, without its waits for a core or the GPU. */
export interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
}

const CATEGORIES = ['devtools', 'devtools.timeline', 'disabled-by-default-devtools.timeline'];
/** All that a bot reads or runs in the page arrives as one of these. Its touches and clicks do not. */
const COMMAND = 'DevToolsSession::DispatchProtocolCommand';
const LAYOUT = ['UpdateLayoutTree', 'Layout'];

export async function trace(
  browser: Browser,
  page: Page,
  activity: () => Promise<unknown>,
): Promise<TraceEvent[]> {
  await browser.startTracing(page, { categories: CATEGORIES });
  await activity();
  return JSON.parse(String(await browser.stopTracing())).traceEvents;
}

const milliseconds = (events: TraceEvent[]): number => sum(events.map(({ tdur = 0 }) => tdur)) / 1000;

/**
 * Milliseconds of each of the page's main-thread tasks, grouped by frame. A frame runs from one animation
 * callback to the next. Of a bot's task only layout counts, which the page would otherwise have done itself.
 */
export function tasksByFrame(events: TraceEvent[]): number[][] {
  const first = events.find(({ name }) => name === 'FireAnimationFrame');
  if (!first) throw new Error('The page drew no frame while it was traced.');
  const thread = events.filter(({ pid, tid }) => pid === first.pid && tid === first.tid);
  const named = (...names: string[]): TraceEvent[] => thread.filter(({ name }) => names.includes(name));
  const [callbacks, commands, layouts] = [named('FireAnimationFrame'), named(COMMAND), named(...LAYOUT)];

  const frames: number[][] = [];
  for (const task of named('RunTask').sort((a, b) => a.ts - b.ts)) {
    const within = ({ ts }: TraceEvent): boolean => ts >= task.ts && ts < task.ts + (task.dur ?? 0);
    const opensFrame = callbacks.some(within);
    if (opensFrame) frames.push([]);
    const isBots = !opensFrame && commands.some(within);
    frames.at(-1)?.push(milliseconds(isBots ? layouts.filter(within) : [task]));
  }
  return frames;
}
