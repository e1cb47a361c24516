import { createHash } from 'node:crypto';
import { accountIn, addOwned } from './accounts.ts';
import { type Change, END, type Engine, type Item, itemOf, type Shelf, type Shelves } from './engine.ts';
import { labelAfter, rowsBefore, rowsIn, sortable, spansOf } from './ladder.ts';
import { accountGone, type Boards, type Entry, type Placing } from './store.ts';

type Row = Omit<Placing, 'nickname' | 'rank'>;
type Ranked = Omit<Placing, 'nickname'>;

export const boardShelf = (board: string): string => `board/${board}`;

// An entry is two items, so that a list of rows reads no replays.
const rowId = (account: string): string => `row/${account}`;
const bulkId = (account: string): string => `bulk/${account}`;

/** The hash parts rows of one moment, and keeps the account's id out of the label, which outlives it. */
const placeOf = ({ figures, date, account }: Row): string =>
  sortable(figures) + sortable([date]) + createHash('sha256').update(account).digest('hex').slice(0, 16);

export const rowItem = (row: Row): Item => ({ ...itemOf(rowId(row.account), row), place: placeOf(row) });

async function valueIn<T>(shelf: Shelf, id: string): Promise<T | undefined> {
  const [item] = await shelf.get([id]);
  return item && (JSON.parse(item.text) as T);
}

async function entryIn(shelf: Shelf, account: string): Promise<Entry | undefined> {
  return valueIn<Entry>(shelf, bulkId(account));
}

/** Ranks rows that are neighbours. Only the first needs counting for. */
async function rank(shelf: Shelf, listed: { id: string }[]): Promise<Ranked[]> {
  const items = (await shelf.get(listed.map(({ id }) => id))).toSorted((a, b) =>
    a.place! < b.place! ? -1 : 1,
  );
  const rows = items.map(({ text }) => JSON.parse(text) as Row);
  if (rows.length === 0) return [];
  const spans = spansOf(shelf);
  const above = await rowsBefore(shelf, spans, placeOf(rows[0]));
  const first = 1 + (await rowsBefore(shelf, spans, sortable(rows[0].figures)));
  const ties = rows.map(({ figures }) => sortable(figures));
  return rows.map((row, index) => ({
    ...row,
    rank: ties[index] === ties[0] ? first : above + ties.indexOf(ties[index]) + 1,
  }));
}

async function neighbours(shelf: Shelf, account: string, reach: number): Promise<Ranked[]> {
  const [own] = await shelf.get([rowId(account)]);
  if (!own?.place) return [];
  const above = await shelf.range({ after: '', before: own.place }, reach, true);
  const below = await shelf.range({ after: own.place, before: END }, reach);
  return rank(shelf, [...above, own, ...below]);
}

export async function leaveBoard(shelves: Shelves, board: string, account: string): Promise<void> {
  await shelves.update(boardShelf(board), async (shelf) => {
    const [own] = await shelf.get([rowId(account)]);
    return own && { label: await labelAfter(shelf, own.place), remove: [own.id, bulkId(account)] };
  });
}

export function boardsOn({ facts, shelves }: Engine, now: () => number): Boards {
  async function named(rows: Ranked[]): Promise<Placing[]> {
    const ids = rows.map(({ account }) => account);
    const names = new Map((await facts.get('account', ids)).map(({ key, text }) => [key, JSON.parse(text)]));
    return rows.flatMap((row) =>
      names.has(row.account) ? { ...row, nickname: names.get(row.account) } : [],
    );
  }

  async function improve(
    shelf: Shelf,
    account: string,
    entry: Entry,
    onTie: boolean,
  ): Promise<Change | undefined> {
    const { figures, detail } = entry;
    const held = await valueIn<Row>(shelf, rowId(account));
    const [ours, theirs] = [sortable(figures), held ? sortable(held.figures) : END];
    if (ours > theirs || (ours === theirs && !onTie)) return undefined;
    const row = rowItem({ account, figures, detail, date: held && ours === theirs ? held.date : now() });
    const label = await labelAfter(shelf, held && placeOf(held), row.place);
    return { label, put: [row, itemOf(bulkId(account), entry)] };
  }

  return {
    claim: async (key, owner, text = '') =>
      (await addOwned(facts, { kind: 'claim', key, owner, text })) ||
      (await facts.get('claim', [key])).at(0)?.owner === owner,

    noteOn: async (key) => (await facts.get('claim', [key])).at(0)?.text,

    async enter(board, account, offer) {
      // Noted first, so that deleting the account finds every board that it is on.
      await addOwned(facts, { kind: 'entrant', key: `${account}/${board}`, owner: account, text: board });
      const kept = await shelves.update(boardShelf(board), async (shelf) => {
        if (typeof offer !== 'function') return improve(shelf, account, offer, false);
        const entry = offer(await entryIn(shelf, account));
        return entry && improve(shelf, account, entry, true);
      });
      if (await accountIn(facts, account)) return kept;
      await leaveBoard(shelves, board, account);
      throw accountGone();
    },

    entryOf: (board, account) => shelves.read(boardShelf(board), (shelf) => entryIn(shelf, account)),

    size: (board) => shelves.read(boardShelf(board), async (shelf) => rowsIn(spansOf(shelf))),

    top: (board, count) =>
      shelves
        .read(boardShelf(board), async (shelf) =>
          rank(shelf, await shelf.range({ after: '', before: END }, count)),
        )
        .then(named),

    around: (board, account, reach) =>
      shelves.read(boardShelf(board), (shelf) => neighbours(shelf, account, reach)).then(named),
  };
}
