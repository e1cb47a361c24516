import { runReplay } from '../../src/core/replay.ts';
import { TICKS_PER_SECOND } from '../../src/core/game.ts';
import { median, percentile, type Row, sum } from './report.ts';
import { inScene } from './scene.ts';
import { isRealTime, type Lab, SLOWDOWN, type Subject } from './subject.ts';

/** Times are in microseconds. `tdur` is the thread's own, without its waits for a core or the GPU. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
}

/** Milliseconds of each main-thread task, grouped by frame. A frame runs from one animation callback to the next. */
function tasksByFrame(events: TraceEvent[]): number[][] {
  const callbacks = events.filter(({ name }) => name === 'FireAnimationFrame');
  const [{ pid, tid }] = callbacks;
  const tasks = events.filter((event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid);
  const frames: number[][] = [];
  for (const { ts, dur = 0, tdur = 0 } of tasks.sort((a, b) => a.ts - b.ts)) {
    if (callbacks.some((callback) => callback.ts >= ts && callback.ts <= ts + dur)) frames.push([]);
    frames.at(-1)?.push(tdur / 1000);
  }
  return frames;
}

export const mainThread = (lab: Lab, subject: Subject): Promise<Row[]> =>
  inScene(lab, subject, async ({ page, play }) => {
    const session = await page.context().newCDPSession(page);
    await page.evaluate('probe.stubDraws = true');
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await lab.browser.startTracing(page, {
      categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
    });
    await play(10_000);
    const frames = tasksByFrame(JSON.parse(String(await lab.browser.stopTracing())).traceEvents);
    const times = frames.map(sum);
    const slowed = `CPU slowed ${SLOWDOWN}×`;
    return [
      { measure: `Main thread a frame, median, ${slowed}`, ours: median(times), unit: 'ms' },
      {
        measure: `Main thread a frame, 95th percentile, ${slowed}`,
        ours: percentile(times, 0.95),
        unit: 'ms',
        atMost: subject.targets.frameTime,
      },
      { measure: `Longest task, ${slowed}`, ours: Math.max(...frames.flat()), unit: 'ms', atMost: 50 },
    ];
  });

export async function replaySpeed(_: Lab, subject: Subject): Promise<Row[]> {
  const texts = subject.replays();
  const played = sum(texts.map((text) => JSON.parse(text).tick)) / TICKS_PER_SECOND;
  const milliseconds = median(
    Array.from({ length: 5 }, () => {
      const began = performance.now();
      for (const text of texts) runReplay(subject.definition, text);
      return performance.now() - began;
    }),
  );
  const measure = 'Checking a replay in Node';
  if (!isRealTime(subject)) return [{ measure, ours: milliseconds / texts.length, unit: 'ms' }];
  const ours = (1000 * played) / milliseconds;
  return [{ measure, ours, unit: '× real time', atLeast: subject.targets.replaySpeed }];
}
