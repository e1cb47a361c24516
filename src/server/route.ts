import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest, FastifySchema, HTTPMethods } from 'fastify';
import type { LeaderboardCalls } from '../progress/board-protocol.ts';
import type { Calls } from '../progress/protocol.ts';
import { authenticate } from './accounts/authenticate.ts';
import type { Config } from './config.ts';
import { type JsonSchema, MESSAGE, object, STRING } from './json-schema.ts';
import type { StorageLimiter } from './storage-limiter.ts';
import type { Store } from './store/open.ts';
import type { AccountRow } from './store/tables.ts';
import type { WorkerPool } from './worker-pool.ts';

/** What a group of routes is given. */
export interface ServerContext {
  app: FastifyInstance;
  config: Config;
  store: Store;
  limits: StorageLimiter;
  workers: WorkerPool;
  /** Milliseconds since 1970. Tests set it. */
  now: () => number;
}

type Api = Calls & LeaderboardCalls & { 'GET /api/openapi.json': { body: undefined; reply: object } };

/** Who may call: a signed-in device, anybody, or anybody but with their token checked if they send one. */
const SECURITY = { device: [{ token: [] }], anybody: [], either: [{}, { token: [] }] };
type Access = keyof typeof SECURITY;

interface Route<Who extends Access, Body, Reply> extends Pick<
  FastifySchema,
  'body' | 'params' | 'querystring'
> {
  summary: string;
  access: Who;
  /** Requests from one address to one process. */
  perMinute: number;
  bodyBytes?: number;
  /** Without one, the reply is a 204. */
  reply?: JsonSchema;
  handle: (request: RouteRequest<Who, Body>) => Promise<Reply extends undefined ? void : Reply>;
}

export interface RouteRequest<Who extends Access = 'either', Body = undefined> {
  account: Who extends 'device' ? AccountRow : AccountRow | undefined;
  /** The client's, or for IPv6 its network's. */
  address: string;
  body: Body;
  params: Record<string, string>;
  query: Partial<Record<string, string>>;
  reply: FastifyReply;
}

const SMALL_BODY_BYTES = 1024;
/** Room for the `{}` that some clients send with every POST. */
const NO_BODY_BYTES = 16;
const ERROR_REPLY = {
  description: 'Refused, with the reason',
  ...object({ code: STRING, message: STRING }, { reason: MESSAGE }),
};

/** The one way to add to the API, so that no route lacks a rule of access or a limit. */
export function route<Endpoint extends keyof Api, Who extends Access>(
  { app, config, store }: ServerContext,
  endpoint: Endpoint,
  options: Route<Who, Api[Endpoint]['body'], Api[Endpoint]['reply']>,
): void {
  const { access, perMinute, bodyBytes, reply: replySchema, handle, ...schema } = options;
  const [method, url] = endpoint.split(' ') as [HTTPMethods, string];
  const accounts = new WeakMap<FastifyRequest, AccountRow>();
  const max = Math.ceil(perMinute * config.rateLimitScale);
  const bodyLimit = bodyBytes ?? (schema.body ? SMALL_BODY_BYTES : NO_BODY_BYTES);
  const published = { 'x-requests-per-minute': max, 'x-body-bytes': bodyLimit };
  app.route({
    method,
    url,
    bodyLimit,
    config: { rateLimit: { max, timeWindow: 60_000 } },
    schema: {
      ...schema,
      ...published,
      description: `At most ${max} requests a minute from one address${schema.body ? `, of ${bodyLimit} bytes each` : ''}.`,
      security: SECURITY[access] as FastifySchema['security'],
      response: {
        [replySchema ? 200 : 204]: { description: 'Done', ...(replySchema ?? { type: 'null' }) },
        '4xx': ERROR_REPLY,
      },
    },
    // After the rate limit, and before the body is read, so that a bad token costs no parsing.
    async preParsing(request, reply) {
      reply.header('cache-control', 'no-store');
      if (access === 'device' || (access === 'either' && request.headers.authorization))
        accounts.set(request, await authenticate(store, request.headers.authorization));
    },
    async handler(request, reply) {
      const { body, params, query, ip } = request;
      const call = { account: accounts.get(request), address: normalizeIP(ip), body, params, query, reply };
      return (await handle(call as RouteRequest<Who, Api[Endpoint]['body']>)) ?? reply.code(204).send();
    },
  });
}
