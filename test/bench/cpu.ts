import { runReplay } from '../../src/core/replay.ts';
import { TICKS_PER_SECOND } from '../../src/core/game.ts';
import { median, percentile, type Row, sum } from './report.ts';
import { inScene } from './scene.ts';
import { isRealTime, type Lab, SLOWDOWN, type Subject } from './subject.ts';
import { tasksByFrame, trace } from './trace.ts';

export const mainThread = (lab: Lab, subject: Subject): Promise<Row[]> =>
  inScene(lab, subject, async ({ page, play }) => {
    const session = await page.context().newCDPSession(page);
    await page.evaluate(`probe.setDraws('dropped')`);
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const frames = tasksByFrame(await trace(lab.browser, page, () => play(10_000)));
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
