import type { Message } from '../../core/catalogue.ts';
import { inEnglish } from '../../core/translate.ts';
import { storageCause } from '../../storage/faults.ts';

/** A request that failed. `reason` is what to show; `message` is the same in English. */
export class CloudError extends Error {
  override readonly name = 'CloudError';

  constructor(
    /** The server's, or else `offline`, `unreachable`, `too-slow`, `strange-reply` or `no-server`. */
    readonly code: string,
    readonly reason: Message,
    /** Zero if no reply came. */
    readonly status = 0,
    /** How long the server asks to be left alone, in seconds. */
    readonly retryAfter = 0,
  ) {
    super(inEnglish(reason));
  }

  /** Whether the same request may succeed later. */
  get isTemporary(): boolean {
    return this.status < 400 || this.status === 429 || this.status >= 500 || this.code === 'strange-reply';
  }

  /** Whether it lasts until the server's owner acts. */
  get needsOwner(): boolean {
    return this.code === 'banned' || this.code === 'server-full';
  }
}

export const causeOf = (error: unknown): Message =>
  error instanceof CloudError ? error.reason : storageCause(error);
