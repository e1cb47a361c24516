import { TICKS_PER_SECOND } from '../../src/core/game.ts';
import { runReplay } from '../../src/core/replay.ts';
import { median, type Row, sum } from './report.ts';
import { isRealTime, type BenchedGame } from './game-bench.ts';

export function replaySpeed(subject: BenchedGame): Row[] {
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
  return [{ measure, ours, unit: '× real time' }];
}
