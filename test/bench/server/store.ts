// On SQLite, or on MongoDB if MONGODB_URL is set.
import { mergeArchives } from '../../../src/progress/merge.ts';
import { openStore, type Store } from '../../../src/server/store/open.ts';
import { newAccount } from '../../../src/server/store/version-vector.ts';
import { played, veteran } from '../../progress/archives.ts';
import { ON_MONGODB, scratchData } from '../../server/scratch.ts';
import { crowdOn, memberOf } from '../../server/store/crowd.ts';
import { score } from '../../server/store/fixture.ts';
import { median, percentile, type Row } from '../report.ts';

const DATABASE = ON_MONGODB ? 'MongoDB' : 'SQLite';
const ROWS = 1_000_000;
const REACH = 5;

async function timeEach<T>(cases: T[], work: (one: T) => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  for (const one of cases) {
    const start = performance.now();
    await work(one);
    times.push(performance.now() - start);
  }
  return times;
}

async function rankRows({ load, boards }: Store): Promise<Row[]> {
  // Half of the rows tie, and the rest all differ.
  await load(crowdOn('million', ROWS, (index) => Math.max(index, ROWS / 2)));
  const sample = Array.from({ length: 100 }, (_, i) => Math.round((i * (ROWS - 1)) / 99));

  const lookups = await timeEach(sample, async (index) => {
    const own = (await boards.around('million', { id: memberOf(index), nickname: 'Ada' }, REACH)).find(
      (row) => row.account === memberOf(index),
    );
    if (own?.rank !== (index > ROWS / 2 ? index + 1 : 1))
      throw new Error(`Row ${index} was ranked ${own?.rank}.`);
  });
  const entries = await timeEach(sample, (index) =>
    boards.putIfBetter('million', memberOf(index), () => score(index - 1e4)),
  );
  const lookup = `${DATABASE}: a rank and the rows around it, among a million`;
  return [
    { measure: `${lookup}, median`, ours: median(lookups), unit: 'ms', atMost: 50 },
    { measure: `${lookup}, 95th percentile`, ours: percentile(lookups, 0.95), unit: 'ms', atMost: 50 },
    { measure: `${DATABASE}: a new best on that board, median`, ours: median(entries), unit: 'ms' },
  ];
}

async function saveRow({ accounts, progress }: Store, levels: number): Promise<Row> {
  const id = `veteran-${levels}`;
  await accounts.create(newAccount(id, 'Ada', 0));
  await progress.merge(id, mergeArchives(veteran(levels)));
  const saves = Array.from({ length: 200 }, (_, n) => {
    const { saves: saved, blocks } = played(
      'live',
      { game: 'number-nexus', setup: { mode: 'endless' } },
      { moves: '1'.repeat(n + 1), end: 'open' },
    );
    return { saves: saved, blocks: saved[0].tail ? [] : blocks.slice(-1) };
  });
  const times = await timeEach(saves, (save) => progress.merge(id, save));
  const measure = `${DATABASE}: saving a move to an account with ${levels.toLocaleString('en')} levels, median`;
  return { measure, ours: median(times), unit: 'ms' };
}

export async function rows(): Promise<Row[]> {
  const data = scratchData();
  const store = await openStore(data.options);
  try {
    return [await saveRow(store, 10), await saveRow(store, 10_000), ...(await rankRows(store))];
  } finally {
    await store.close();
    await data.remove();
  }
}
