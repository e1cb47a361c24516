import { type GenericSchema, getDotPath, safeParse } from 'valibot';
import type { Message } from './catalogue.ts';
import { causes } from './messages/errors.ts';
import { inEnglish } from './translate.ts';

/** The codes that `game-error` carries. */
export type ErrorCode =
  | 'no-webgl'
  | 'bad-attribute'
  | 'bad-puzzle'
  | 'bad-snapshot'
  | 'bad-replay'
  | 'other-rules'
  | 'damaged-save'
  | 'storage-unavailable'
  | 'load-failed'
  | 'internal';

/** A failure that a player can be told of. `reason` is what to show; `message` is the same in English. */
export class GameError extends Error {
  override readonly name = 'GameError';

  constructor(
    readonly code: ErrorCode,
    readonly reason: Message,
  ) {
    super(inEnglish(reason));
  }
}

/** A sentence that says what was refused, with room for why. */
export type RefusalMessage = (params: { cause: Message }) => Message;

const LONGEST_DIAGNOSIS = 200;

/** Checks data from outside. Returns it typed, or throws an error that names the first fault. */
export function parseOrThrow<T>(
  schema: GenericSchema<unknown, T>,
  data: unknown,
  code: ErrorCode,
  refusal: RefusalMessage,
): T {
  const result = safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = getDotPath(issue);
  const diagnosis = (path ? `${path}: ${issue.message}` : issue.message).slice(0, LONGEST_DIAGNOSIS);
  throw new GameError(code, refusal({ cause: causes.schema({ diagnosis }) }));
}

export function parseJsonOrThrow(text: string, code: ErrorCode, refusal: RefusalMessage): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new GameError(code, refusal({ cause: causes.notJson }));
  }
}
