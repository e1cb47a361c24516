import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { admit, GameError } from '../core/errors.ts';
import type { Schema } from '../core/schemas.ts';
import { authenticate, type Caller } from './accounts/caller.ts';
import type { Config } from './config.ts';
import { describe } from './openapi.ts';
import { Refused } from './refusal.ts';
import type { Store } from './store/store.ts';
import type { Workers } from './workers.ts';

/** What a group of routes is given. */
export interface Context {
  app: FastifyInstance;
  config: Config;
  store: Store;
  workers: Workers;
  /** Milliseconds since 1970. Tests set it. */
  now: () => number;
}

/** Who may call: a signed-in device, anybody, or anybody but with their token checked if they send one. */
export type Access = 'device' | 'anybody' | 'either';

/** All that a route declares. It is enforced before the handler runs, and published as OpenAPI. */
export interface Terms<Who extends Access = Access, Body = unknown, Query = unknown, Params = unknown> {
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  url: `/api/${string}`;
  summary: string;
  access: Who;
  /** Requests from one address to one process. */
  perMinute: number;
  body?: { schema: Schema<Body>; bytes: number };
  query?: Schema<Query>;
  params?: Schema<Params>;
  /** It documents the reply, and does not filter it. Null is a 204. */
  reply?: Schema<unknown> | null;
}

export interface Call<Who extends Access, Body, Query, Params> {
  caller: Who extends 'device' ? Caller : Caller | undefined;
  body: Body;
  query: Query;
  params: Params;
  request: FastifyRequest;
  reply: FastifyReply;
}

/** Room for the `{}` that some clients send with every POST. */
const NO_BODY_BYTES = 16;

function check<T>(schema: Schema<T> | undefined, data: unknown, part: string): T {
  try {
    return (schema && admit(schema, data, 'internal', `The request's ${part} is not valid`)) as T;
  } catch (error) {
    throw error instanceof GameError ? new Refused(400, 'bad-request', error.message) : error;
  }
}

/** The one way to add to the API. What the handler returns is sent as JSON. */
export function route<Who extends Access, Body = undefined, Query = undefined, Params = undefined>(
  { app, config, store }: Context,
  terms: Terms<Who, Body, Query, Params>,
  handle: (call: Call<Who, Body, Query, Params>) => unknown,
): void {
  const { method, url, access, body } = terms;
  const callers = new WeakMap<FastifyRequest, Caller>();
  const max = Math.ceil(terms.perMinute * config.rateLimitScale);
  const bodyLimit = body?.bytes ?? NO_BODY_BYTES;
  app.route({
    method,
    url,
    bodyLimit,
    config: {
      rateLimit: { max, timeWindow: 60_000 },
      swaggerTransform: () => ({ url, schema: describe(terms, max, bodyLimit) }),
    },
    // After the rate limit, and before a stranger's body is read.
    async preParsing(request, reply) {
      reply.header('cache-control', 'no-store');
      if (access === 'device' || (access === 'either' && request.headers.authorization))
        callers.set(request, await authenticate(store, request.headers.authorization));
    },
    async handler(request, reply) {
      const answer = await handle({
        caller: callers.get(request) as Caller,
        body: check(body?.schema, request.body, 'body'),
        query: check(terms.query, request.query, 'query'),
        params: check(terms.params, request.params, 'address'),
        request,
        reply,
      });
      return answer === undefined ? reply.code(204).send() : answer;
    },
  });
}
