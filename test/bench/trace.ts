import type { Page } from 'playwright-core';
import { sum } from './report.ts';

/** Times are in microseconds. `tdur` is the thread's own, without its waits for a core or the GPU. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
  args: { data?: { url?: string; functionName?: string; message?: string } };
}

const CATEGORIES = ['devtools', 'devtools.timeline', 'disabled-by-default-devtools.timeline'];
/** All that a bot reads or runs in the page arrives as one of these. Its touches and clicks do not. */
const COMMAND = 'DevToolsSession::DispatchProtocolCommand';
const CALLBACK = 'FireAnimationFrame';
const LAYOUT = ['UpdateLayoutTree', 'Layout'];

export async function trace(page: Page, activity: () => Promise<unknown>): Promise<TraceEvent[]> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: CATEGORIES });
  let json = '';
  await activity().finally(async () => (json = String(await browser.stopTracing())));
  return JSON.parse(json).traceEvents;
}

/** The events after the page's call of `console.timeStamp(label)`. */
export function since(label: string, events: TraceEvent[]): TraceEvent[] {
  const stamp = events.find(({ name, args }) => name === 'TimeStamp' && args.data?.message === label);
  if (!stamp) throw new Error(`The page did not reach "${label}" while it was traced.`);
  return events.filter(({ ts }) => ts > stamp.ts);
}

const milliseconds = (events: TraceEvent[]): number => sum(events.map(({ tdur = 0 }) => tdur)) / 1000;

/** Finds the events of the page's main thread by name. */
function mainThread(events: TraceEvent[]): (...names: string[]) => TraceEvent[] {
  const first = events.find(({ name }) => name === CALLBACK);
  if (!first) throw new Error('The page drew no frame while it was traced.');
  const thread = events.filter(({ pid, tid }) => pid === first.pid && tid === first.tid);
  return (...names) => thread.filter(({ name }) => names.includes(name));
}

/** Playwright listens to every pointer event of a page in which it has looked for an element. */
const isDrivers = ({ args: { data } }: TraceEvent): boolean => data?.functionName === 'listener' && !data.url;

/** Milliseconds of each task. Of a bot's task only layout counts, which the page would otherwise have done itself. */
function tasksOf(events: TraceEvent[]): { time: number; opensFrame: boolean }[] {
  const named = mainThread(events);
  const [callbacks, commands, layouts] = [named(CALLBACK), named(COMMAND), named(...LAYOUT)];
  const listeners = named('FunctionCall').filter(isDrivers);
  return named('RunTask')
    .sort((a, b) => a.ts - b.ts)
    .map((task) => {
      const within = ({ ts }: TraceEvent): boolean => ts >= task.ts && ts < task.ts + (task.dur ?? 0);
      const during = (some: TraceEvent[]): number => milliseconds(some.filter(within));
      const opensFrame = callbacks.some(within);
      const isBots = !opensFrame && commands.some(within);
      return { time: isBots ? during(layouts) : milliseconds([task]) - during(listeners), opensFrame };
    });
}

export const longestTask = (events: TraceEvent[]): number =>
  Math.max(...tasksOf(events).map(({ time }) => time));

/** The main thread's milliseconds in each frame. A frame runs from one animation callback to the next. */
export function frameTimes(events: TraceEvent[]): number[] {
  const frames: number[] = [];
  for (const { time, opensFrame } of tasksOf(events))
    if (opensFrame) frames.push(time);
    else if (frames.length > 0) frames[frames.length - 1] += time;
  return frames;
}

/** The mean, in milliseconds, for a page with one animation callback a frame. */
export function callbackTime(events: TraceEvent[]): number {
  const callbacks = mainThread(events)(CALLBACK);
  return milliseconds(callbacks) / callbacks.length;
}
