// What the app and the server say to each other about leaderboards and the coach. The rest is in protocol.ts.
import * as v from 'valibot';
import type { Message } from '../core/catalogue.ts';
import type { Setup } from '../core/game.ts';
import type { Schema } from '../core/schemas.ts';
import type { Day } from './days.ts';
import type { Leaderboard } from './leaderboards.ts';

/** The largest body of a submission. */
export const SUBMISSION_BYTES = 4_000_000;

export interface Submission {
  /** As an element's `replay()` gives it. */
  replay: string;
  /** When it was played, on the player's calendar. It chooses the week of a run that is no daily. By default, today in UTC. */
  day?: Day;
  /** The id of the run's result. If that is among the account's synced records, the run ranks even where another account sent it first. */
  result?: string;
}

export interface LeaderboardRank extends Leaderboard {
  /** The rank of the sender's row, which an earlier and better run may hold. */
  rank: number;
  /** Whether this run improved that row. */
  improved: boolean;
}

export interface LeaderboardRow {
  /** Equal rows share a rank, as in 1, 1, 3. */
  rank: number;
  nickname: string;
  you: boolean;
  /** A value for each key of the board's `ranking`. */
  values: number[];
  /** How long the replay says that it took. It is unverified, and at most breaks a tie. A sum has none. */
  seconds?: number;
  /** Names the row's replay: in a sum, the run that last raised it. Absent for a daily that you have yet to finish. */
  replay?: string;
}

export const boardRowsSchema: Schema<LeaderboardRow[]> = v.array(
  v.object({
    rank: v.number(),
    nickname: v.string(),
    you: v.boolean(),
    values: v.array(v.number()),
    seconds: v.optional(v.pipe(v.number(), v.description('Unverified'))),
    replay: v.optional(v.string()),
  }),
);

export interface LeaderboardPage extends Leaderboard {
  rules: number;
  /** See `rankingOf`. */
  ranking: string[];
  /** How many rows it has. */
  players?: number;
  top: LeaderboardRow[];
  /** Your row and its neighbours, which may also be in `top`. Empty if you have none. */
  around: LeaderboardRow[];
}

export interface CoachRequest {
  /** For a board of the player's own there is no coach. */
  setup: Omit<Setup, 'puzzle'>;
  /** The run's `origin.seed`, which deals a free board. */
  seed: string;
  /** The position that the hint was given for: the state's `marks`. */
  marks: number[];
  /** A BCP 47 tag, for the model's answer. By default, English. */
  language?: string;
}

export interface CoachReply {
  /** Plain text. */
  text: string;
  /** `solver` means that the model was missing, slow or failing, and `text` is the hint's own sentence. */
  source: 'model' | 'solver';
  /** The hint's sentence for translation, where that is the text. Read it with `serverMessage`. */
  reason?: Message;
}

/**
 * Only a submission needs a token; with one, a board marks your row. The GETs take `?day=` (today on the player's
 * calendar, or any other day), `?rules=` (by default the server's version) and, for an expansion's
 * `week` or `all`, `?mode=`.
 *
 * A submission that gets a 429 or a 5xx is worth sending again. These refusals are final: `bad-replay`, `other-rules`,
 * `unranked`, `over-budget` (all 422), `already-sent` (409) and `too-large` (413). `too-early` (425) is for a daily
 * whose date has begun nowhere on Earth, and `not-synced` (425) for another account's run whose `result` has yet to arrive.
 * A replay is refused as `daily-unfinished` (403) or `not-found` (404).
 */
export interface LeaderboardCalls {
  'POST /api/boards/:game': { body: Submission; reply: { placings: LeaderboardRank[] } };
  'GET /api/boards/:game/:period': { body: undefined; reply: LeaderboardPage };
  'GET /api/boards/:game/:period/:replay': { body: undefined; reply: { replay: string } };
  'POST /api/coach/:game': { body: CoachRequest; reply: CoachReply };
}
