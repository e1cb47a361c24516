// What `restore` and `watch` load.
import type { Game } from '../core/game.ts';
import { parseReplay, Playback, requireCurrentRules, type Tape } from '../core/replay.ts';

export { resumeSnapshot } from '../core/snapshot.ts';

export function readTape<Input>(game: Game<unknown, Input>, text: string): Tape<Input> {
  const replay = parseReplay(game, text);
  requireCurrentRules(game, replay);
  return { replay, playOn: (run) => new Playback(run, replay) };
}
