import type { Game } from '../../core/game.ts';
import { parseReplayData, Playback, requireCurrentRules } from '../../core/replay.ts';
import { type Result, runOf } from '../../progress/records.ts';
import { unpackReplay } from '../../progress/replays.ts';
import type { ActiveRun } from './active-run.ts';
import type { RunFactory } from './run-factory.ts';

/** Physics can take a second to play through, and the page must not freeze for it. */
const MILLISECONDS_A_SLICE = 30;
const TICKS_A_STEP = 10;

/** A closed run as it ended. A result keeps no state, so its log is played through. Rejects if that cannot be done. */
export async function finishedRun(factory: RunFactory, game: Game, result: Result): Promise<ActiveRun> {
  const replay = parseReplayData(game, unpackReplay(result));
  requireCurrentRules(game, replay);
  const { run, playback } = await factory.watch({ replay, playOn: (fresh) => new Playback(fresh, replay) });
  for (let sliceEnds = 0; !playback!.finished; playback!.advance(TICKS_A_STEP)) {
    if (performance.now() < sliceEnds) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceEnds = performance.now() + MILLISECONDS_A_SLICE;
  }
  run.data.id = runOf(result);
  return factory.resume(run);
}
