// Short forms of the JSON Schemas that Fastify validates requests with, and publishes as OpenAPI.
export type JsonSchema = Record<string, unknown>;
type Fields = Record<string, JsonSchema>;

export const STRING = { type: 'string' };
export const NUMBER = { type: 'number' };
export const BOOLEAN = { type: 'boolean' };

export const text = (maxLength: number): JsonSchema => ({ ...STRING, maxLength });
export const whole = (minimum: number, maximum = Number.MAX_SAFE_INTEGER): JsonSchema => ({
  type: 'integer',
  minimum,
  maximum,
});
export const oneOf = (values: readonly string[]): JsonSchema => ({ ...STRING, enum: values });
export const list = (items: JsonSchema, maxItems?: number): JsonSchema => ({
  type: 'array',
  items,
  ...(maxItems && { maxItems }),
});

export const object = (required: Fields, optional: Fields = {}): JsonSchema => ({
  type: 'object',
  properties: { ...required, ...optional },
  required: Object.keys(required),
});

export const MESSAGE = {
  ...object({ code: STRING, english: STRING }, { params: { type: 'object' } }),
  description: 'The same text for translation: its code, its English ICU pattern and its parameters',
};
