import type { Message } from '../../../core/catalogue.ts';
import { GameError } from '../../../core/errors.ts';
import { sharingMessages as m } from '../../messages/sharing.ts';
import { onlineCode } from '../../online.ts';
import { currentStorage } from '../../profiles/current.ts';
import { type ReplayKey, replayKeyIn } from '../../route.ts';
import { openedReplay } from '../../sharing/replay-file.ts';
import { unpackReplay } from '../../sharing/replay-link.ts';

/** Where a replay comes from. The screen checks the text, so it may be anybody's. */
export interface ReplaySource {
  /** Rejects with a `GameError` that names the cause. */
  read(tag: string): Promise<string>;
  /** It is the player's own. */
  own?: boolean;
  /** The player has already chosen what to do with it, so it needs no introduction. */
  opening?: 'watch' | 'challenge';
}

function found(replay: string | undefined, otherwise: Message): string {
  if (replay === undefined) throw new GameError('bad-replay', otherwise);
  return replay;
}

const SOURCES: Record<ReplayKey, (value: string, query: URLSearchParams) => ReplaySource> = {
  run: (code) => ({ read: () => unpackReplay(code) }),
  watch: (id) => ({
    own: true,
    opening: 'watch',
    async read() {
      const { RunHistory } = await import('../../../storage/run-history.ts');
      return found(await new RunHistory(currentStorage).replayOf(id).catch(() => undefined), m.notStored);
    },
  }),
  file: () => ({ read: async () => found(openedReplay(), m.fileClosed) }),
  rival: (row, query) => ({
    opening: query.has('challenge') ? 'challenge' : 'watch',
    read: async (tag) => (await onlineCode.leaderboardApi()).readReplay(tag, row),
  }),
};

export function sourceOf(query: URLSearchParams): ReplaySource | undefined {
  const key = replayKeyIn(query);
  return key && SOURCES[key](query.get(key)!, query);
}
