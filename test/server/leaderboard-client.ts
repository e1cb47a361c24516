import assert from 'node:assert/strict';
import { formatReplay } from '../../src/core/formats.ts';
import type { Run } from '../../src/core/run.ts';
import type { LeaderboardPage } from '../../src/progress/board-protocol.ts';
import type { Player, startServer } from './harness.ts';

/** The requests that the leaderboards' tests make. */
export function leaderboardClient(server: Awaited<ReturnType<typeof startServer>>) {
  const send = ({ token }: Player, tag: string, replay: string, day?: string) =>
    server.call(`POST /api/boards/${tag}`, { token, body: { replay, day } });

  async function rank(player: Player, run: Run, day?: string) {
    const response = await send(player, run.game.tag, formatReplay(run), day);
    assert.equal(response.statusCode, 200, response.body);
    return response.json().placings;
  }

  const look = (path: string, player?: Player) =>
    server.call(`GET /api/boards/${path}`, { token: player?.token });
  const board = async (path: string, player?: Player): Promise<LeaderboardPage> =>
    (await look(path, player)).json();
  const own = async (path: string, player: Player) =>
    (await board(path, player)).around.find(({ you }) => you);
  const signUp = (...nicknames: string[]) =>
    Promise.all(nicknames.map((nickname) => server.signUp(nickname)));

  async function assertRefused(player: Player, tag: string, replay: string, refusal: string, reason = /./) {
    const response = await send(player, tag, replay);
    assert.equal(`${response.statusCode} ${response.json().code}`, refusal, response.body);
    assert.match(response.json().message, reason);
  }

  return { send, rank, look, board, own, signUp, assertRefused };
}
