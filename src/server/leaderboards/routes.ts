import { rulesFor } from '../../core/game.ts';
import { SUBMISSION_BYTES } from '../../progress/board-protocol.ts';
import { utcDay } from '../../progress/days.ts';
import { leaderboardOn, modesWithBoards, type Period, PERIODS } from '../../progress/leaderboards.ts';
import { ApiError } from '../errors.ts';
import { GAME_TAGS, loadGame } from '../games.ts';
import { BOOLEAN, list, NUMBER, object, oneOf, STRING, text } from '../json-schema.ts';
import { leaderboardErrors } from '../messages/leaderboards.ts';
import { route, type RouteRequest, type ServerContext } from '../route.ts';
import { dayPlayed, openDailies } from './calendar.ts';
import { LeaderboardReader } from './reader.ts';
import { requireOnLeaderboards, storeScores } from './submit.ts';

const game = oneOf(GAME_TAGS);
const period = oneOf(PERIODS);
const day = { ...STRING, format: 'date' };
const mode = { ...text(64), description: 'A mode that has boards of its own' };
const querystring = object({}, { day, mode, rules: { ...STRING, pattern: String.raw`^[1-9]\d{0,5}$` } });

const rows = list(
  object(
    { rank: NUMBER, nickname: STRING, you: BOOLEAN, values: list(NUMBER) },
    { seconds: { ...NUMBER, description: 'Unverified' }, replay: STRING },
  ),
);

export function leaderboardRoutes(context: ServerContext): void {
  const { store, limits, workers, now } = context;

  route(context, 'POST /api/boards/:game', {
    summary: 'Check a replay, and rank what comes out',
    access: 'device',
    perMinute: 60,
    params: object({ game }),
    body: { ...object({ replay: STRING }, { day, result: text(300) }), additionalProperties: false },
    bodyBytes: SUBMISSION_BYTES,
    reply: object({ placings: list(object({ period, rank: NUMBER, improved: BOOLEAN }, { day, mode })) }),
    async handle({ account, address, params, body }) {
      const { id } = requireOnLeaderboards(account);
      const run = { replay: body.replay, dailies: openDailies(now()) };
      const verified = await workers.run('verifyReplay', params.game, run, { account: id, address });
      const played = dayPlayed(body.day, now());
      const submission = { account: id, game: params.game, verified, day: played, result: body.result };
      const placings = await limits.storing(address, (onGrowth) =>
        storeScores(context, submission, onGrowth),
      );
      return { placings };
    },
  });

  async function readerFor({ account, params, query }: RouteRequest): Promise<LeaderboardReader> {
    const { manifest, definition } = await loadGame(params.game);
    const board = leaderboardOn(params.period as Period, query.day ?? utcDay(now()), query.mode);
    if (board.mode && (board.period === 'daily' || !modesWithBoards(manifest).includes(board.mode)))
      throw new ApiError(404, 'not-found', leaderboardErrors.noSuchBoard);
    const served = board.mode ? rulesFor(definition, { mode: board.mode }) : definition.rules;
    const rules = Number(query.rules ?? served.version);
    return new LeaderboardReader(store, { ...board, manifest, rules }, account);
  }

  route(context, 'GET /api/boards/:game/:period', {
    summary: "A board's top, and the rows around yours",
    access: 'either',
    perMinute: 120,
    params: object({ game, period }),
    querystring,
    reply: object(
      { period, rules: NUMBER, ranking: list(STRING), top: rows, around: rows },
      { day, mode, players: NUMBER },
    ),
    handle: async (request) => (await readerFor(request)).page(),
  });
  route(context, 'GET /api/boards/:game/:period/:replay', {
    summary: 'The replay behind a row',
    access: 'either',
    perMinute: 60,
    params: object({ game, period, replay: text(64) }),
    querystring,
    reply: object({ replay: STRING }),
    handle: async (request) => ({ replay: await (await readerFor(request)).replayOf(request.params.replay) }),
  });
}
