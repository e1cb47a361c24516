import compress from '@fastify/compress';
import cors from '@fastify/cors';
import rateLimit from '@fastify/rate-limit';
import swagger from '@fastify/swagger';
import Fastify, { type FastifyInstance, type FastifyRequest } from 'fastify';
import * as v from 'valibot';
import type { Health } from '../progress/protocol.ts';
import { coachRoutes } from './coach/routes.ts';
import { accountRoutes } from './accounts/routes.ts';
import type { Config } from './config.ts';
import { boardRoutes } from './leaderboards/routes.ts';
import { openApiOptions } from './openapi.ts';
import { answerError, Refused, tooMany } from './refusal.ts';
import { type Context, route } from './route.ts';
import { serveSite } from './site.ts';
import type { Store } from './store/store.ts';
import { syncRoutes } from './sync/routes.ts';
import { Workers } from './workers.ts';

export interface AppOptions {
  config: Config;
  /** The caller closes it, after the app. */
  store: Store;
  /** The folder of the built app. Without it, only the API is served. */
  site?: string;
  now?: () => number;
  /** In place of standard output. */
  log?: { write: (line: string) => void };
}

const FILES_PER_MINUTE = 3000;

function aboutRoutes(context: Context): void {
  const { app, config } = context;
  const terms = { method: 'GET', access: 'anybody' } as const;
  const reply = v.object({ name: v.string(), status: v.string(), coach: v.boolean() });
  route(
    context,
    { ...terms, url: '/api/health', summary: 'Whether the server is up', perMinute: 600, reply },
    (): Health => ({ name: 'pocket-arcade', status: 'ok', coach: config.coach !== undefined }),
  );
  route(context, { ...terms, url: '/api/openapi.json', summary: 'This description', perMinute: 60 }, () =>
    app.swagger(),
  );
}

const ROUTES: ((context: Context) => void | Promise<void>)[] = [
  aboutRoutes,
  accountRoutes,
  syncRoutes,
  boardRoutes,
  coachRoutes,
];

/** JSON is the only kind of body, and an empty one counts as none. */
function acceptJson(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (text === '') done(null, undefined);
    else void parse(request, text, done);
  });
}

/** The whole server, not yet listening. */
export async function buildApp({
  config,
  store,
  site,
  now = Date.now,
  log,
}: AppOptions): Promise<FastifyInstance> {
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
    frameworkErrors: answerError,
  });
  acceptJson(app);
  app.setErrorHandler(answerError);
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
    errorResponseBuilder: (_request, { ttl }) => tooMany('requests', ttl),
  });
  await app.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  await app.register(swagger, openApiOptions);
  app.setNotFoundHandler({ preHandler: app.rateLimit() }, () => {
    throw new Refused(404, 'not-found', 'There is nothing at this address.');
  });

  const workers = new Workers(({ stack }) => app.log.error({ stack }, 'A worker thread failed'));
  app.addHook('onClose', () => workers.close());
  for (const add of ROUTES) await add({ app, config, store, workers, now });
  if (site) await serveSite(app, site);
  return app;
}
