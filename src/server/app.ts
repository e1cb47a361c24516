import compress from '@fastify/compress';
import cors from '@fastify/cors';
import rateLimit from '@fastify/rate-limit';
import swagger from '@fastify/swagger';
import Fastify, { type FastifyInstance, type FastifyRequest } from 'fastify';
import { MAX_DEPTH, measureJson } from '../core/json-limits.ts';
import { accountRoutes, deviceRoutes } from './accounts/routes.ts';
import { signInRoutes } from './accounts/sign-in.ts';
import { coachRoutes } from './coach/routes.ts';
import type { Config } from './config.ts';
import { ApiError, schemaErrorFormatter, sendError, tooMany } from './errors.ts';
import { FairQueue } from './fair-queue.ts';
import { healthRoute } from './health.ts';
import { leaderboardRoutes } from './leaderboards/routes.ts';
import { limitErrors } from './messages/limits.ts';
import { requestErrors } from './messages/requests.ts';
import { route, type ServerContext } from './route.ts';
import { serveSite } from './site.ts';
import { StorageLimiter } from './storage-limiter.ts';
import type { Store } from './store/open.ts';
import { syncRoutes } from './sync/routes.ts';
import { VERSION } from './version.ts';
import { WorkerPool } from './worker-pool.ts';

export interface AppOptions {
  config: Config;
  /** The caller closes it, after the app. */
  store: Store;
  /** The folder of the built app. Without it, only the API is served. */
  site?: string;
  now?: () => number;
  /** In place of standard output. */
  log?: { write: (line: string) => void };
  /** Node's options for the worker threads. Tests load TypeScript with them. */
  workerOptions?: string[];
}

const FILES_PER_MINUTE = 3000;

/** Parsed JSON can take 30 times the memory of its text, so a body with more than real records have is refused unparsed. */
const MOST_IN_A_BODY = { values: 200_000, containers: 100_000 };

function descriptionRoute(context: ServerContext): void {
  route(context, 'GET /api/openapi.json', {
    summary: 'This description',
    access: 'anybody',
    perMinute: 60,
    reply: { type: 'object' },
    handle: async () => context.app.swagger(),
  });
}

/** JSON is the only kind of body, and an empty one counts as none. */
function acceptJson(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  const isTooComplex = (text: string): boolean => {
    if (text.length <= MOST_IN_A_BODY.containers) return false;
    const { values, containers, depth } = measureJson(text);
    return values > MOST_IN_A_BODY.values || containers > MOST_IN_A_BODY.containers || depth > 2 * MAX_DEPTH;
  };
  const tooComplex = requestErrors.tooComplex({ ...MOST_IN_A_BODY, depth: MAX_DEPTH });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (text === '') done(null, undefined);
    else if (isTooComplex(text)) done(new ApiError(413, 'too-large', tooComplex));
    else void parse(request, text, done);
  });
}

/** The whole server, not yet listening. */
export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const { config, store, site, now = Date.now, log } = options;
  const app = Fastify({
    logger: {
      level: config.logLevel,
      stream: log,
      // The route's pattern and nothing that a client chose, so no secret can reach the log.
      serializers: { req: ({ method, routeOptions }: FastifyRequest) => ({ method, url: routeOptions.url }) },
    },
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
    bodyLimit: 1024,
    requestTimeout: 120_000,
    frameworkErrors: sendError,
    // By default Fastify would turn `7` into a nickname, and drop an unknown field silently.
    ajv: { customOptions: { coerceTypes: false, removeAdditional: false } },
    schemaErrorFormatter,
  });
  // A reply's schema documents it and must not filter it: records have fields that only a newer app knows.
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));
  acceptJson(app);
  app.setErrorHandler(sendError);
  app.addHook('onRequest', (_request, reply, done) => {
    reply.header('x-content-type-options', 'nosniff');
    done();
  });
  // No cookie is ever read, so another origin can do only what its own token allows.
  await app.register(cors, {
    origin: '*',
    methods: ['GET', 'POST', 'PATCH', 'DELETE'],
    allowedHeaders: ['authorization', 'content-type'],
    exposedHeaders: ['retry-after'],
    maxAge: 86_400,
    strictPreflight: false,
  });
  await app.register(rateLimit, {
    max: Math.ceil(FILES_PER_MINUTE * config.rateLimitScale),
    errorResponseBuilder: (_request, { ttl }) => tooMany(limitErrors.requests, ttl),
  });
  await app.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  const description = 'Accounts, sync, leaderboards and the coach.';
  await app.register(swagger, {
    openapi: {
      info: { title: 'Pocket Arcade', description, version: VERSION },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
    transform: ({ url, schema }) => ({ url, schema: url.startsWith('/api/') ? schema : { hide: true } }),
  });
  app.setNotFoundHandler({ preHandler: app.rateLimit() }, () => {
    throw new ApiError(404, 'not-found', requestErrors.notFound);
  });

  const limits = new StorageLimiter(config, store, now, (message) => app.log.warn(message));
  const queue = new FairQueue(now, (message) => limits.warn(message), Math.max(1, config.rateLimitScale));
  const report = ({ stack }: Error): void => app.log.error({ stack }, 'A worker thread failed');
  const workers = new WorkerPool(queue, report, options.workerOptions);
  app.addHook('onClose', () => workers.close());
  const context = { app, config, store, limits, workers, now };
  for (const add of [healthRoute, descriptionRoute, signInRoutes, deviceRoutes, accountRoutes]) add(context);
  for (const add of [syncRoutes, leaderboardRoutes, coachRoutes]) add(context);
  if (site) await serveSite(app, site);
  return app;
}
