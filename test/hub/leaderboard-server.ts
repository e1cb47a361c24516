// The real server, with three players on one daily's board and a stand-in for the coach's model.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { DIST } from '../../scripts/project.ts';
import { formatReplay } from '../../src/core/formats.ts';
import type { Run } from '../../src/core/run.ts';
import { type Player, startServer } from '../server/harness.ts';
import { beginDaily, solve } from '../server/runs.ts';

export const MARKUP = '<img src=x onerror=f()>';
export const ADVICE =
  'A corner has only two neighbours, and the path must both enter and leave it, so <b>both</b> sides are used. Next time, look first at the cells that walls and your own path have hemmed in.';

export async function startLeaderboardServer(day: string) {
  const model = { working: true };
  const standIn = createServer((_request, response) => {
    response.statusCode = model.working ? 200 : 500;
    response.end(JSON.stringify({ choices: [{ message: { content: ADVICE } }] }));
  }).listen(0, '127.0.0.1');
  await once(standIn, 'listening');
  const server = await startServer({
    site: join(DIST, 'app'),
    now: () => Date.parse(`${day}T12:00Z`),
    env: { COACH_TIMEOUT: '40000', COACH_URL: `http://127.0.0.1:${(standIn.address() as AddressInfo).port}` },
  });
  const url = await server.listen();

  async function signUp(nickname: string, leaderboards = true): Promise<Player> {
    const player = await server.signUp(nickname);
    if (!leaderboards) return player;
    const reply = await server.call('PATCH /api/account', { token: player.token, body: { leaderboards } });
    return { ...player, account: reply.json() };
  }

  async function enter({ token }: Player, run: Run): Promise<void> {
    const body = { replay: formatReplay(run), day };
    const reply = await server.call(`POST /api/boards/${run.game.tag}`, { token, body });
    assert.equal(reply.statusCode, 200, reply.body);
  }
  for (const [index, nickname] of ['Grace', MARKUP, 'Alan'].entries()) {
    const run = solve(beginDaily('zig-zag', day), { pace: 60 + index, hints: index });
    await enter(await signUp(nickname), run);
  }

  return {
    url,
    model,
    server,
    enter,
    /** Turns sync on, as another tab would. */
    async signIn(page: Page, nickname: string, leaderboards = true): Promise<Player> {
      const player = await signUp(nickname, leaderboards);
      await page.evaluate(
        (session) => {
          localStorage.setItem('pocket-arcade/default:sync', session);
          dispatchEvent(new StorageEvent('storage'));
        },
        JSON.stringify({ ...player, server: url }),
      );
      return player;
    },
    async stop(): Promise<void> {
      await server.stop();
      standIn.close().closeAllConnections();
    },
  };
}
