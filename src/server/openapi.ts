import type { FastifyDynamicSwaggerOptions } from '@fastify/swagger';
import { toJsonSchema } from '@valibot/to-json-schema';
import type { FastifySchema } from 'fastify';
import * as v from 'valibot';
import type { Schema } from '../core/schemas.ts';

const refusal = v.object({ code: v.string(), message: v.string() });

/** JSON Schema cannot say all that valibot checks, so the rest is left out. */
const json = (schema: Schema<unknown>): object =>
  toJsonSchema(schema, { errorMode: 'ignore', typeMode: 'input', target: 'openapi-3.0' });

interface Published {
  summary: string;
  access: keyof typeof SECURITY;
  body?: { schema: Schema<unknown> };
  query?: Schema<unknown>;
  params?: Schema<unknown>;
  reply?: Schema<unknown> | null;
}

const SECURITY = { device: [{ token: [] }], either: [{}, { token: [] }], anybody: [] };

export function describe(terms: Published, perMinute: number, bytes: number): FastifySchema {
  const { summary, access, body, query, params, reply = v.looseObject({}) } = terms;
  const limits = { 'x-requests-per-minute': perMinute, 'x-body-bytes': bytes };
  return {
    summary,
    description: `At most ${perMinute} requests a minute from one address${body ? `, of ${bytes} bytes each` : ''}.`,
    ...limits,
    security: SECURITY[access] as FastifySchema['security'],
    ...(body && { body: json(body.schema) }),
    ...(query && { querystring: json(query) }),
    ...(params && { params: json(params) }),
    response: {
      ...(reply
        ? { 200: { description: 'Done', ...json(reply) } }
        : { 204: { description: 'Done', type: 'null' } }),
      '4XX': { description: 'Refused, with the reason', ...json(refusal) },
    },
  };
}

export const openApiOptions: FastifyDynamicSwaggerOptions = {
  openapi: {
    info: {
      title: 'Pocket Arcade',
      description: 'Accounts, sync, leaderboards and the coach.',
      version: '1',
    },
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  },
  // `route` replaces this, so only the app's files are left out.
  transform: ({ url }) => ({ url, schema: { hide: true } }),
};
