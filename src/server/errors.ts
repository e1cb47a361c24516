import type { FastifyError, FastifyReply, FastifyRequest, FastifySchemaValidationError } from 'fastify';
import type { Message } from '../core/catalogue.ts';
import { GameError } from '../core/errors.ts';
import { common } from '../core/messages/common.ts';
import { inEnglish } from '../core/translate.ts';
import type { ErrorReply } from '../progress/protocol.ts';
import { limitErrors } from './messages/limits.ts';
import { requestErrors } from './messages/requests.ts';

/** For a 503 that names no time of its own. */
export const RETRY_SECONDS = 5;
const LONGEST_DIAGNOSIS = 300;

/** Thrown to answer with an error status. `reason` is fit to show to a player; `message` is the same in English. */
export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    readonly statusCode: number,
    readonly code: string,
    readonly reason: Message,
    readonly retrySeconds = statusCode === 503 ? RETRY_SECONDS : undefined,
  ) {
    super(inEnglish(reason));
  }
}

export function tooMany(problem: Message, milliseconds: number): ApiError {
  const seconds = Math.ceil(milliseconds / 1000);
  const wait =
    seconds > 7200
      ? limitErrors.hours({ count: Math.ceil(seconds / 3600) })
      : seconds > 90
        ? limitErrors.minutes({ count: Math.ceil(seconds / 60) })
        : limitErrors.seconds({ count: seconds });
  return new ApiError(429, 'too-many-requests', limitErrors.tryAgain({ problem, wait }), seconds);
}

export function badRequest(part: string, fault: string | Message): ApiError {
  const diagnosis = typeof fault === 'string' ? fault.slice(0, LONGEST_DIAGNOSIS) : fault;
  return new ApiError(400, 'bad-request', requestErrors.invalid({ part, diagnosis }));
}

export const unranked = (reason: Message): ApiError => new ApiError(422, 'unranked', reason);

/** Reports the first fault that Fastify's validation finds. */
export function schemaErrorFormatter(
  [{ instancePath, message, params }]: FastifySchemaValidationError[],
  part: string,
): ApiError {
  const path = instancePath.slice(1).replaceAll('/', '.');
  const named =
    (params.allowedValues as string[] | undefined)?.join(', ') ??
    (params.additionalProperty as string | undefined);
  return badRequest(part, [path, message, named].filter(Boolean).join(': '));
}

function toApiError(error: FastifyError, { routeOptions }: FastifyRequest): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof GameError && error.code !== 'internal')
    return new ApiError(400, error.code, error.reason);
  const { statusCode = 500 } = error;
  if (statusCode === 413)
    return new ApiError(413, 'too-large', requestErrors.tooLarge({ limit: routeOptions.bodyLimit }));
  if (statusCode === 415) return new ApiError(415, 'not-json', requestErrors.notJson);
  if (statusCode < 500)
    return new ApiError(statusCode, 'bad-request', common.verbatim({ text: error.message }));
  return new ApiError(500, 'internal', requestErrors.internal);
}

export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const { statusCode, code, message, reason, retrySeconds } = toApiError(error, request);
  // Only the stack: a driver's error can carry the values that it was given in other fields.
  if (code === 'internal') request.log.error({ stack: error.stack }, 'A request failed');
  if (statusCode === 401) reply.header('www-authenticate', 'Bearer');
  if (retrySeconds) reply.header('retry-after', retrySeconds);
  reply.code(statusCode).header('cache-control', 'no-store');
  reply.type('application/json').send({ code, message, reason } satisfies ErrorReply);
}
