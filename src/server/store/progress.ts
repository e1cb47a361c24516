import { END, type Item, type Shelf, type Shelves } from './engine.ts';
import { archiveIn, differenceOf } from './merging.ts';
import { accountGone, type Page, type Progress, StoreError } from './store.ts';

export const DEFAULT_QUOTA = 50_000_000;
/** A page ends at the row that reaches either. */
const PAGE = { rows: 1000, bytes: 1_000_000 };

/** Each row that is written takes the next number, in the same change that moves `cursor` past it. */
interface Label {
  cursor: number;
  bytes: number;
}

export const progressShelf = (account: string): string => `progress/${account}`;

const placeOf = (cursor: number): string => String(cursor).padStart(16, '0');

function labelOf({ label }: Shelf): Label {
  if (label === undefined) throw accountGone();
  return JSON.parse(label) as Label;
}

export async function openProgress(shelves: Shelves, account: string): Promise<void> {
  const empty = JSON.stringify({ cursor: 0, bytes: 0 } satisfies Label);
  await shelves.update(progressShelf(account), async ({ label }) => (label ? undefined : { label: empty }));
}

async function pageOf(shelf: Shelf, after: number): Promise<Page> {
  const latest = labelOf(shelf).cursor;
  if (after > latest) return { ...(await pageOf(shelf, 0)), reset: true };
  if (after === latest) return { changes: {}, cursor: latest, more: false };
  // Rows beyond the label belong to a change that may be only part written.
  const waiting = await shelf.range({ after: placeOf(after), before: placeOf(latest) + END }, PAGE.rows + 1);
  let bytes = 0;
  const page = waiting.slice(0, PAGE.rows).filter((row) => (bytes += row.bytes) - row.bytes < PAGE.bytes);
  const more = page.length < waiting.length;
  const items: Item[] = await shelf.get(page.map(({ id }) => id));
  const changes = Object.fromEntries(Object.entries(archiveIn(items)).filter(([, rows]) => rows.length > 0));
  return { changes, cursor: more ? Number(page[page.length - 1].place) : latest, more };
}

export const progressOn = (shelves: Shelves, quota: number): Progress => ({
  async merge(account, rows) {
    let advance = { from: 0, to: 0 };
    await shelves.update(progressShelf(account), async (shelf) => {
      const { cursor, bytes } = labelOf(shelf);
      const { put, growth, ...removals } = await differenceOf(shelf, rows);
      advance = { from: cursor, to: cursor + put.length };
      if (put.length + removals.remove.length === 0) return undefined;
      if (growth > 0 && bytes + growth > quota) {
        const message = `This account is full: it may hold ${quota / 1e6} MB. Erase progress or delete custom levels to make room.`;
        throw new StoreError('account-full', message);
      }
      return {
        label: JSON.stringify({ cursor: advance.to, bytes: bytes + growth } satisfies Label),
        put: put.map((item, index) => ({ ...item, place: placeOf(cursor + index + 1) })),
        ...removals,
      };
    });
    return advance;
  },

  since: (account, cursor) => shelves.read(progressShelf(account), (shelf) => pageOf(shelf, cursor)),
});
