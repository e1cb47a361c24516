// Counting the rows above one takes an index as long as there are such rows. So a board's label divides it into
// spans and counts each: a position is the sum of the earlier spans, plus a count within one.
import { END, type Shelf } from './engine.ts';

/** The place at which a span starts, and how many rows it has. */
export type Span = [start: string, rows: number];

/** A fuller span is halved. */
export const LONGEST_SPAN = 2048;

export const spansOf = ({ label }: Shelf): Span[] => (label ? (JSON.parse(label) as Span[]) : [['', 0]]);

export const rowsIn = (spans: Span[]): number => spans.reduce((sum, [, rows]) => sum + rows, 0);

const spanAt = (spans: Span[], place: string): number => spans.findLastIndex(([start]) => start < place);

/** Text that sorts as the numbers do: a double's bits, all flipped if it is negative, and else with the sign set. */
export function sortable(figures: number[]): string {
  const bytes = Buffer.alloc(8 * figures.length);
  figures.forEach((figure, index) => {
    if (!Number.isFinite(figure)) throw new RangeError(`A board cannot rank ${figure}.`);
    const own = bytes.subarray(8 * index, 8 * index + 8);
    own.writeDoubleBE(figure);
    if (figure < 0) own.set(own.map((byte) => ~byte));
    else own[0] |= 0x80;
  });
  return `${bytes.toString('hex')}.`;
}

export async function rowsBefore(shelf: Shelf, spans: Span[], place: string): Promise<number> {
  const index = spanAt(spans, place);
  return rowsIn(spans.slice(0, index)) + (await shelf.count({ after: spans[index][0], before: place }));
}

/** The label once a row has left one place and taken another. */
export async function labelAfter(shelf: Shelf, left?: string, taken?: string): Promise<string> {
  const spans = spansOf(shelf);
  if (taken) {
    const index = spanAt(spans, taken);
    const [start, rows] = spans[index];
    if (rows >= LONGEST_SPAN) {
      const half = await shelf.range({ after: start, before: END }, LONGEST_SPAN / 2);
      spans.splice(index, 1, [start, half.length], [half[half.length - 1].place + END, rows - half.length]);
    }
    spans[spanAt(spans, taken)][1]++;
  }
  if (left) spans[spanAt(spans, left)][1]--;
  return JSON.stringify(spans.filter(([start, rows]) => rows > 0 || start === ''));
}
