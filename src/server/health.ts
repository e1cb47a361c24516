import { setTimeout as wait } from 'node:timers/promises';
import { inEnglish } from '../core/translate.ts';
import type { Health } from '../progress/protocol.ts';
import { BOOLEAN, NUMBER, object, oneOf, STRING } from './json-schema.ts';
import { RETRY_SECONDS } from './errors.ts';
import { limitErrors } from './messages/limits.ts';
import { type ServerContext, route } from './route.ts';
import { VERSION } from './version.ts';

/** A write that takes longer counts as failing. */
const WRITE_MILLISECONDS = 2000;

const TROUBLES = {
  'writes-failing': limitErrors.writesFailing,
  'checks-starved': limitErrors.checksStarved,
};

export function healthRoute(context: ServerContext): void {
  const { config, store, limits, workers } = context;
  /** One at a time, so that they do not pile up behind a lock. */
  let trialWrite: Promise<boolean> | undefined;

  async function statusNow(): Promise<Health['status']> {
    trialWrite ??= store
      .count('health', WRITE_MILLISECONDS)
      .then(async () => !(await limits.isOutOfRoom()))
      .catch(() => false)
      .finally(() => (trialWrite = undefined));
    if (!(await Promise.race([trialWrite, wait(WRITE_MILLISECONDS, false, { ref: false })])))
      return 'writes-failing';
    return workers.starved ? 'checks-starved' : 'ok';
  }

  const status = oneOf(['ok', ...Object.keys(TROUBLES)]);
  route(
    context,
    'GET /api/health',
    {
      summary: 'Whether the server is well. If not, the same reply comes with status 503',
      access: 'anybody',
      perMinute: 600,
      reply: object({
        name: STRING,
        version: STRING,
        status,
        signUps: STRING,
        coach: BOOLEAN,
        coachSeconds: NUMBER,
      }),
    },
    async ({ reply }) => {
      const { signUps, coach } = config;
      const features = {
        signUps,
        coach: coach !== undefined,
        coachSeconds: (coach?.milliseconds ?? 0) / 1000,
      };
      const health: Health = {
        name: 'pocket-arcade',
        version: VERSION,
        status: await statusNow(),
        ...features,
      };
      if (health.status === 'ok') return health;
      reply.code(503).header('retry-after', RETRY_SECONDS);
      const reason = TROUBLES[health.status];
      return { ...health, code: health.status, message: inEnglish(reason), reason };
    },
  );
}
