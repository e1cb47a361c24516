import { boardShelf, rowItem } from '../../../src/server/store/boards.ts';
import { END, type Engine } from '../../../src/server/store/engine.ts';
import type { Span } from '../../../src/server/store/ladder.ts';

export const memberOf = (index: number): string => `crowd-${String(index).padStart(16, '0')}`;

/** Lays out a board a span at a time, which is far faster than entering each row. The figures must not fall. */
export async function fillBoard(
  { shelves }: Engine,
  board: string,
  size: number,
  figuresOf: (index: number) => number[],
  perSpan: number,
): Promise<void> {
  const spans: Span[] = [];
  for (let first = 0, start = ''; first < size; first += perSpan) {
    const put = Array.from({ length: Math.min(perSpan, size - first) }, (_, i) =>
      rowItem({ account: memberOf(first + i), figures: figuresOf(first + i), date: first + i }),
    );
    spans.push([start, put.length]);
    start = put.at(-1)!.place + END;
    await shelves.update(boardShelf(board), async () => ({ label: JSON.stringify(spans), put }));
  }
}
