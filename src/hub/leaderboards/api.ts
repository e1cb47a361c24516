// The calls to a server's leaderboards. The player can name any server, so each reply passes a schema.
import * as v from 'valibot';
import { GameError } from '../../core/errors.ts';
import { linkTo } from '../../core/link.ts';
import type { Schema } from '../../core/schemas.ts';
import {
  boardRowsSchema,
  type LeaderboardPage,
  type LeaderboardRank,
  type Submission,
} from '../../progress/board-protocol.ts';
import { isDay } from '../../progress/days.ts';
import { type Leaderboard, PERIODS } from '../../progress/leaderboards.ts';
import { request, type RequestOptions } from '../cloud/api.ts';
import { CloudError } from '../cloud/error.ts';
import { accountMessages as m } from '../messages/account.ts';
import { statsMessages } from '../messages/stats.ts';

/** A long replay may wait its turn, and then take over a minute to check. */
const SECONDS_TO_CHECK = 600;

const board = {
  period: v.picklist(PERIODS),
  day: v.optional(v.pipe(v.string(), v.check(isDay))),
  mode: v.optional(v.string()),
};
const page = v.object({
  ...board,
  rules: v.number(),
  ranking: v.array(v.string()),
  players: v.optional(v.number()),
  top: boardRowsSchema,
  around: boardRowsSchema,
});
const receipt = v.object({
  placings: v.array(v.object({ ...board, rank: v.number(), improved: v.boolean() })),
});

async function requestChecked<Reply>(
  schema: Schema<Reply>,
  line: string,
  options?: RequestOptions,
): Promise<Reply> {
  const reply = v.safeParse(schema, await request(line, options));
  if (reply.success) return reply.output;
  throw new CloudError('strange-reply', m.strangeAnswer);
}

function queryFor(day?: string, mode?: string): string {
  const query = String(new URLSearchParams({ ...(day && { day }), ...(mode && { mode }) }));
  return query && `?${query}`;
}

export async function readBoard(tag: string, { period, day, mode }: Leaderboard): Promise<LeaderboardPage> {
  const read = await requestChecked(page, `GET /api/boards/${tag}/${period}${queryFor(day, mode)}`);
  // A server from before the mode ignores the parameter, and answers with the game's other board.
  if (read.mode !== mode) throw new CloudError('strange-reply', statsMessages.modeNotServed);
  return read;
}

export const submit = async (tag: string, body: Submission): Promise<LeaderboardRank[]> =>
  (await requestChecked(receipt, `POST /api/boards/${tag}`, { body, seconds: SECONDS_TO_CHECK })).placings;

/** The address at which the app shows a row's replay. */
export const boardReplayHash = (
  tag: string,
  { period, day = '', mode }: Leaderboard,
  replay: string,
): string => linkTo(`#/${tag}`, { rival: `${period}.${day}.${replay}${mode ? `.${mode}` : ''}` });

/** `row` comes from such an address. It goes into a request that bears the token, so it may name nothing but a row. */
export async function readReplay(tag: string, row: string): Promise<string> {
  const [, period, day, id, mode] = /^(daily|week|all)\.([\d-]*)\.([\w-]+)(?:\.([\w-]+))?$/.exec(row) ?? [];
  if (!id) throw new GameError('bad-replay', m.noSuchRow);
  const line = `GET /api/boards/${tag}/${period}/${id}${queryFor(day, mode)}`;
  const { replay } = await requestChecked(v.object({ replay: v.string() }), line).catch(
    ({ reason }: CloudError) => {
      throw new GameError('bad-replay', reason);
    },
  );
  return replay;
}
