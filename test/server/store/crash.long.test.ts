// Real server processes, built for production, that are killed or that share a database.
import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import { type Archive, runsIn } from '../../../src/progress/archive.ts';
import { mergeArchives } from '../../../src/progress/merge.ts';
import type { SyncReply } from '../../../src/progress/protocol.ts';
import { played, sorted } from '../../progress/archives.ts';
import { type ServerProcess, spawnServer } from '../process.ts';
import { scratchData } from '../scratch.ts';
import { times } from './fixture.ts';

const WRITERS = 6;

/** Starts servers that all keep their data in one place. */
function starterFor(context: TestContext): () => Promise<ServerProcess> {
  const data = scratchData();
  const servers: ServerProcess[] = [];
  context.after(async () => {
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    await data.remove();
  });
  return async () => {
    const server = await spawnServer({ ...data.env, RATE_LIMIT_SCALE: '1000' });
    servers.push(server);
    return server;
  };
}

async function post({ url }: ServerProcess, path: string, body: unknown, token?: string) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(`${url}api/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  const reply = await response.json();
  assert.equal(response.status, 200, JSON.stringify(reply));
  return reply;
}

const signUp = async (server: ServerProcess): Promise<string> =>
  (await post(server, 'account', { nickname: 'Ada', deviceName: 'Phone' })).token;

/** A device that keeps what it sends and what it is sent. */
class Device {
  private readonly token: string;
  private cursor?: string;
  private readonly parts: Partial<Archive>[] = [];

  constructor(token: string) {
    this.token = token;
  }

  async sync(server: ServerProcess, changes: Partial<Archive> = {}): Promise<this> {
    const reply: SyncReply = await post(server, 'sync', { cursor: this.cursor, changes }, this.token);
    this.cursor = reply.cursor;
    this.parts.push(changes, reply.changes);
    return reply.more ? this.sync(server) : this;
  }

  get rows(): Archive {
    return sorted(mergeArchives(...this.parts));
  }
}

const run = (id: string, moves = '101', end = 'won') =>
  played(id, { game: 'number-nexus', setup: { mode: 'endless' } }, { moves, end });

test('a server that is killed during writes has every acknowledged one, and no half of any', async (context) => {
  const start = starterFor(context);
  const server = await start();
  const token = await signUp(server);
  const acknowledged: string[] = [];
  let killed: Promise<unknown> | undefined;
  await Promise.all(
    times(WRITERS, async (writer) => {
      const device = new Device(token);
      for (let n = 0; !killed; n++) {
        try {
          await device.sync(server, run(`${writer}-${n}`));
        } catch (error) {
          if (killed && error instanceof TypeError) return;
          throw error;
        }
        if (acknowledged.push(`${writer}-${n}`) === 40) killed = server.stop('SIGKILL');
      }
    }),
  );
  await killed;

  const { rows } = await new Device(token).sync(await start());
  const found = new Set([...acknowledged, ...runsIn(rows)]);
  assert.deepEqual(rows, sorted(mergeArchives(...[...found].map((id) => run(id)))));
});

test('two server processes write to one account at once, and every device ends with everything', async (context) => {
  const start = starterFor(context);
  const servers = [await start(), await start()];
  const token = await signUp(servers[0]);
  const sent: Partial<Archive>[] = [];
  const devices = times(WRITERS, () => new Device(token));
  await Promise.all(
    devices.map(async (device, writer) => {
      for (let n = 1; n <= 6; n++) {
        // They all extend one run and set one setting, besides finishing runs of their own.
        const settings = [{ scope: 'arcade', key: 'theme', value: `${writer}`, counter: n }];
        const changes = mergeArchives(run(`${writer}-${n}`), run('shared', '1'.repeat(n + writer), 'open'), {
          settings,
        });
        sent.push(changes);
        await device.sync(servers[(writer + n) % 2], changes);
      }
    }),
  );
  const expected = sorted(mergeArchives(...sent));
  for (const [index, device] of [...devices, new Device(token)].entries())
    assert.deepEqual((await device.sync(servers[index % 2])).rows, expected);
});
