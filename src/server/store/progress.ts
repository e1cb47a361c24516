import { END, type Item, type Shelf, type Shelves } from './engine.ts';
import { includes, type Lineage, markOf, Writers } from './lineage.ts';
import { archiveIn, differenceOf } from './merging.ts';
import { accountGone, type Advance, type Page, type Progress, StoreError } from './store.ts';

export const DEFAULT_QUOTA = 50_000_000;
/** A page ends at the row that reaches either. */
const PAGE = { rows: 1000, bytes: 1_000_000 };

/** Each row that is written takes the next number, in the same change that moves `cursor` past it. */
interface Label {
  cursor: number;
  bytes: number;
  /** Absent until the first change that names its writer. */
  lineage?: Lineage;
}

export const progressShelf = (account: string): string => `progress/${account}`;

const placeOf = (cursor: number): string => String(cursor).padStart(16, '0');

function labelOf({ label }: Shelf): Required<Label> {
  if (label === undefined) throw accountGone();
  const stored = JSON.parse(label) as Label;
  return { lineage: [['', stored.cursor]], ...stored };
}

export async function openProgress(shelves: Shelves, account: string): Promise<void> {
  const empty = JSON.stringify({ cursor: 0, bytes: 0 } satisfies Label);
  await shelves.update(progressShelf(account), async ({ label }) => (label ? undefined : { label: empty }));
}

async function pageOf(shelf: Shelf, after: number, seen?: string): Promise<Page> {
  const { cursor: latest, lineage } = labelOf(shelf);
  if (after > latest || (seen !== undefined && !includes(lineage, seen, after)))
    return { ...(await pageOf(shelf, 0)), reset: true };
  const mark = markOf(lineage);
  if (after === latest) return { changes: {}, cursor: latest, mark, more: false };
  // Rows beyond the label belong to a change that may be only part written.
  const waiting = await shelf.range({ after: placeOf(after), before: placeOf(latest) + END }, PAGE.rows + 1);
  let bytes = 0;
  const page = waiting.slice(0, PAGE.rows).filter((row) => (bytes += row.bytes) - row.bytes < PAGE.bytes);
  const more = page.length < waiting.length;
  const items: Item[] = await shelf.get(page.map(({ id }) => id));
  const changes = Object.fromEntries(Object.entries(archiveIn(items)).filter(([, rows]) => rows.length > 0));
  return { changes, cursor: more ? Number(page[page.length - 1].place) : latest, mark, more };
}

export const progressOn = (shelves: Shelves, quota: number, writers = new Writers()): Progress => ({
  async merge(account, rows) {
    let advance!: Advance;
    const hasWritten = await shelves.update(progressShelf(account), async (shelf) => {
      const { cursor, bytes, lineage } = labelOf(shelf);
      const { put, growth, ...removals } = await differenceOf(shelf, rows);
      const from = { cursor, mark: markOf(lineage) };
      advance = { from, to: from };
      if (put.length + removals.remove.length === 0) return undefined;
      if (growth > 0 && bytes + growth > quota) {
        const message = `This account is full: it may hold ${quota / 1e6} MB. Erase progress or delete custom levels to make room.`;
        throw new StoreError('account-full', message);
      }
      const last = cursor + put.length;
      const label = { cursor: last, bytes: bytes + growth, lineage: writers.extend(account, lineage, last) };
      advance = { from, to: { cursor: last, mark: markOf(label.lineage) } };
      return {
        label: JSON.stringify(label satisfies Label),
        put: put.map((item, index) => ({ ...item, place: placeOf(cursor + index + 1) })),
        ...removals,
      };
    });
    if (hasWritten) writers.remember(account, advance.to.mark);
    return advance;
  },

  since: (account, cursor, mark) =>
    shelves.read(progressShelf(account), (shelf) => pageOf(shelf, cursor, mark)),
});
