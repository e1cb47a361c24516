import * as v from 'valibot';
import type { Message } from '../core/catalogue.ts';
import { common } from '../core/messages/common.ts';
import type { Schema } from '../core/schemas.ts';
import { inEnglish } from '../core/translate.ts';

const nested = v.lazy(() => messageSchema);
const messageSchema: Schema<Message> = v.object({
  code: v.string(),
  params: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.array(nested), nested]))),
  english: v.string(),
});

/** What to show for a server's reply: its `reason`, or its English if that is missing (an older server) or malformed. */
export function serverMessage(reason: unknown, english: string): Message {
  try {
    const message = v.parse(messageSchema, reason);
    // Throws if the pattern is broken.
    inEnglish(message);
    return message;
  } catch {
    return common.verbatim({ text: english });
  }
}
