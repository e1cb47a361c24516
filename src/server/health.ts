import { setTimeout as wait } from 'node:timers/promises';
import { inEnglish } from '../core/translate.ts';
import type { Health } from '../progress/protocol.ts';
import { RETRY_SECONDS } from './errors.ts';
import { BOOLEAN, NUMBER, object, oneOf, STRING } from './json-schema.ts';
import { limitErrors } from './messages/limits.ts';
import { route, type ServerContext } from './route.ts';
import { VERSION } from './version.ts';

/** The check makes a trial write, to notice a failing disk while no player writes. A slower one counts as failing. */
const WRITE_MILLISECONDS = 2000;

const REASONS = {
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

  route(context, 'GET /api/health', {
    summary: 'Whether the server is well. If not, the same reply comes with status 503',
    access: 'anybody',
    perMinute: 600,
    reply: object({
      name: STRING,
      version: STRING,
      status: oneOf(['ok', ...Object.keys(REASONS)]),
      signUps: STRING,
      coach: BOOLEAN,
      coachSeconds: NUMBER,
    }),
    async handle({ reply }) {
      const { signUps, coach } = config;
      const features = { signUps, coach: !!coach, coachSeconds: (coach?.milliseconds ?? 0) / 1000 };
      const status = await statusNow();
      const health: Health = { name: 'pocket-arcade', version: VERSION, status, ...features };
      if (status === 'ok') return health;
      reply.code(503).header('retry-after', RETRY_SECONDS);
      const reason = REASONS[status];
      return { ...health, code: status, message: inEnglish(reason), reason };
    },
  });
}
