import type { Message } from '../core/catalogue.ts';
import { inEnglish } from '../core/translate.ts';
import { puzzleErrors } from './messages/errors.ts';

/** A text, a puzzle or an order is malformed. The message names the cause, and the line if there is one. */
export class PuzzleError extends Error {
  override readonly name = 'PuzzleError';
  /** The message, for translation. */
  readonly reason: Message;

  constructor(
    cause: Message,
    readonly line?: number,
  ) {
    const reason = line === undefined ? cause : puzzleErrors.atLine({ line, cause });
    super(inEnglish(reason));
    this.reason = reason;
  }
}

export class SearchLimitError extends Error {
  override readonly name = 'SearchLimitError';
  /** The message, for translation. */
  readonly reason: Message;

  constructor(steps: number) {
    const reason = puzzleErrors.searchLimit({ steps });
    super(inEnglish(reason));
    this.reason = reason;
  }
}
