import assert from 'node:assert/strict';
import { Readable } from 'node:stream';
import type { FastifyInstance, InjectOptions, LightMyRequestResponse } from 'fastify';
import type { Calls } from '../../src/progress/protocol.ts';
import { type AppOptions, buildApp } from '../../src/server/app.ts';
import { readConfig } from '../../src/server/config.ts';
import { openStore, type Store } from '../../src/server/store/open.ts';
import type { AccountQuota } from '../../src/server/store/progress.ts';
import { type Scratch, scratchData } from './scratch.ts';

/** `--import tsx` leaves a worker thread unable to `import()` TypeScript, as it must for a game's rules. */
const REGISTER_TSX = `import { register } from '${import.meta.resolve('tsx/esm/api')}'; register();`;
const LOAD_TYPESCRIPT = ['--import', `data:text/javascript,${encodeURIComponent(REGISTER_TSX)}`];

export type Player = Calls['POST /api/account']['reply'];

export interface Sending {
  token?: string;
  body?: unknown;
  headers?: Record<string, string>;
  /** The address that the request comes from. */
  from?: string;
}

export interface TestServer {
  app: FastifyInstance;
  store: Store;
  /** Give its `env` to a second server to share it. */
  data: Scratch;
  /** Every line logged, at the most talkative level. */
  logs: string[];
  /** As in `call('GET /api/account', { token })`. It needs no socket. */
  call: (line: string, sending?: Sending) => Promise<LightMyRequestResponse>;
  signUp: (nickname?: string) => Promise<Player>;
  /** Resolves to what puts the data back as it is now, as a copy of its file would. */
  copyData: () => Promise<() => Promise<void>>;
  /** Listens on a free loopback port. The address ends in a slash. */
  listen: () => Promise<string>;
  stop: () => Promise<void>;
}

export interface ServerOptions extends Pick<AppOptions, 'site' | 'now'> {
  /** Settings. Rate limits are far off unless `RATE_LIMIT_SCALE` is given. */
  env?: Record<string, string>;
  limits?: Partial<AccountQuota>;
}

/** The server in this process, with empty data of its own. */
export async function startServer({ env, limits, ...options }: ServerOptions = {}): Promise<TestServer> {
  const data = scratchData();
  const config = readConfig({
    ...data.env,
    LOG_LEVEL: 'info',
    RATE_LIMIT_SCALE: '1000',
    ...env,
  });
  const store = await openStore({ ...config, ...limits, now: options.now });
  const logs: string[] = [];
  const log = { write: (line: string) => logs.push(line) };
  const app = await buildApp({ ...options, config, store, log, workerOptions: LOAD_TYPESCRIPT });

  const call: TestServer['call'] = (line, { token, body, headers, from } = {}) => {
    const [method, url] = line.split(' ') as [InjectOptions['method'], string];
    return app.inject({
      method,
      url,
      body: body as InjectOptions['body'],
      remoteAddress: from,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    });
  };
  return {
    app,
    store,
    data,
    logs,
    call,
    async signUp(nickname = 'Ada') {
      const response = await call('POST /api/account', { body: { nickname, deviceName: 'Phone' } });
      assert.equal(response.statusCode, 200, response.body);
      return response.json();
    },
    async copyData() {
      const batches = await Readable.from(store.dump()).toArray();
      return () => store.load(Readable.from(batches));
    },
    listen: async () => `${await app.listen({ host: '127.0.0.1', port: 0 })}/`,
    async stop() {
      const closed = app.close();
      app.server.closeAllConnections();
      await closed;
      await store.close();
      await data.remove();
    },
  };
}
