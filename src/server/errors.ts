import type { FastifyError, FastifyReply, FastifyRequest, FastifySchemaValidationError } from 'fastify';
import { GameError } from '../core/errors.ts';
import type { ErrorReply } from '../progress/protocol.ts';
import { StoreError } from './store/store.ts';

/** For a 503 that names no time of its own. */
export const RETRY_SECONDS = 5;
const LONGEST_REASON = 300;

/** Throw this from a handler to answer with a status, and a message that is fit to show to a player. */
export class ApiError extends Error {
  override readonly name = 'Refused';

  constructor(
    readonly statusCode: number,
    readonly code: string,
    message: string,
    readonly retrySeconds = statusCode === 503 ? RETRY_SECONDS : undefined,
  ) {
    super(message);
  }
}

export function tooMany(what: string, milliseconds: number): ApiError {
  const seconds = Math.ceil(milliseconds / 1000);
  const wait =
    seconds > 7200
      ? `${Math.ceil(seconds / 3600)} hours`
      : seconds > 90
        ? `${Math.ceil(seconds / 60)} minutes`
        : `${seconds} s`;
  return new ApiError(429, 'too-many-requests', `Too many ${what}. Try again in ${wait}.`, seconds);
}

export const badRequest = (part: string, reason: string): ApiError =>
  new ApiError(
    400,
    'bad-request',
    `The request's ${part} is not valid (${reason.slice(0, LONGEST_REASON)}).`,
  );

/** Words the first fault that Fastify's validation finds. */
export function schemaErrorFormatter(
  [{ instancePath, message, params }]: FastifySchemaValidationError[],
  part: string,
): ApiError {
  const path = instancePath.slice(1).replaceAll('/', '.');
  const named =
    (params.allowedValues as string[] | undefined)?.join(', ') ??
    (params.additionalProperty as string | undefined);
  return badRequest(
    { params: 'address', querystring: 'query' }[part] ?? part,
    [path, message, named].filter(Boolean).join(': '),
  );
}

function toApiError(error: FastifyError, { routeOptions }: FastifyRequest): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof StoreError) return new ApiError(error.statusCode, error.code, error.message);
  if (error instanceof GameError && error.code !== 'internal')
    return new ApiError(400, error.code, error.message);
  const { statusCode = 500 } = error;
  if (statusCode === 413) {
    const limit = routeOptions.bodyLimit.toLocaleString('en');
    return new ApiError(
      413,
      'too-large',
      `This request is too large. Its body may have at most ${limit} bytes.`,
    );
  }
  if (statusCode === 415) return new ApiError(415, 'not-json', 'Send the body as application/json.');
  if (statusCode < 500) return new ApiError(statusCode, 'bad-request', error.message);
  return new ApiError(500, 'internal', 'The server could not do that. Try again later.');
}

export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const { statusCode, code, message, retrySeconds } = toApiError(error, request);
  // Only the stack: a driver's error can carry the values that it was given in other fields.
  if (code === 'internal') request.log.error({ stack: error.stack }, 'A request failed');
  if (statusCode === 401) reply.header('www-authenticate', 'Bearer');
  if (retrySeconds) reply.header('retry-after', retrySeconds);
  reply.code(statusCode).header('cache-control', 'no-store');
  reply.type('application/json').send({ code, message } satisfies ErrorReply);
}
