import type { Message } from '../../../core/catalogue.ts';
import { LONGEST_LINK, puzzleLink } from '../../../core/link.ts';
import { ownBoardMessages as m } from '../../messages/dialogs.ts';

/** A board's link, or its text where there can be none, and what to say once that is copied. */
export function toShare(puzzle: string, shareUrl?: string): { content: string; done: Message } {
  if (!shareUrl) return { content: puzzle, done: m.boardCopied };
  const link = puzzleLink(shareUrl, puzzle);
  return link.length > LONGEST_LINK
    ? { content: puzzle, done: m.tooLargeForLink }
    : { content: link, done: m.linkCopied };
}
