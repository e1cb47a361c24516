// The parsers behind `restore` and `watch`. They are large, so they load on first use.
import type { Game } from '../../core/game.ts';
import { parseReplay, Playback, requireCurrentRules, type Playable } from '../../core/replay.ts';

export { resumeSnapshot } from '../../core/snapshot.ts';

export function readReplay<Input>(game: Game<unknown, Input>, text: string): Playable<Input> {
  const replay = parseReplay(game, text);
  requireCurrentRules(game, replay);
  return { replay, playOn: (run) => new Playback(run, replay) };
}
