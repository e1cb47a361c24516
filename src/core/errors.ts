import { type GenericSchema, getDotPath, safeParse } from 'valibot';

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

/** A failure whose message is fit to show to a player. */
export class GameError extends Error {
  override readonly name = 'GameError';

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

const LONGEST_REASON = 200;

/** The door for outside data: returns it typed, or throws an error that names the first fault. */
export function admit<T>(schema: GenericSchema<unknown, T>, data: unknown, code: ErrorCode, lead: string): T {
  const result = safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = getDotPath(issue);
  const reason = path ? `${path}: ${issue.message}` : issue.message;
  throw new GameError(code, `${lead} (${reason.slice(0, LONGEST_REASON)}).`);
}

export function admitJson(text: string, code: ErrorCode, lead: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new GameError(code, `${lead} (it is not complete JSON).`);
  }
}
