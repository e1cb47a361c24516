import { GameError } from '../../core/errors.ts';
import { Ledger } from '../../storage/ledger.ts';
import { unpackReplay } from './link.ts';
import { openedReplay } from './replay-file.ts';

/** Where a replay comes from. The screen checks the text, so it may be anybody's. */
export interface ReplaySource {
  /** Rejects with a `GameError` that names the cause. */
  read(): Promise<string>;
  /** It is the player's own, and starts without an introduction. */
  own?: boolean;
}

function found(replay: string | undefined, otherwise: string): string {
  if (replay === undefined) throw new GameError('bad-replay', otherwise);
  return replay;
}

/** By the parameter that names it in an address. */
const SOURCES: Record<string, (value: string) => ReplaySource> = {
  run: (code) => ({ read: () => unpackReplay(code) }),
  watch: (id) => ({
    own: true,
    read: async () =>
      found(
        await new Ledger().replayOf(id).catch(() => undefined),
        'This run is not stored on this device. To send a run to someone, use its Share button.',
      ),
  }),
  file: () => ({ read: async () => found(openedReplay(), 'The file is no longer open. Choose it again.') }),
};

export function sourceOf(query: URLSearchParams): ReplaySource | undefined {
  const name = Object.keys(SOURCES).find((key) => query.has(key));
  return name ? SOURCES[name](query.get(name)!) : undefined;
}
