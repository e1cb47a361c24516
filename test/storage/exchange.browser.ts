import { expect } from '@open-wc/testing';
import { common } from '../../src/core/messages/common.ts';
import { CloudError } from '../../src/hub/cloud/error.ts';
import { exchange } from '../../src/hub/cloud/exchange.ts';
import { BATCH_LIMITS } from '../../src/hub/cloud/sync-batch.ts';
import { LINES_IN_A_BLOCK } from '../../src/progress/log.ts';
import { SYNC_LIMITS } from '../../src/progress/protocol.ts';
import { revise } from '../../src/progress/revisions.ts';
import { CustomLevelStore } from '../../src/storage/custom-level-store.ts';
import { databaseNamed } from '../../src/storage/database.ts';
import { eraseEverywhere } from '../../src/storage/erasing.ts';
import { mergeRecords } from '../../src/storage/merging.ts';
import { Outbox } from '../../src/storage/outbox.ts';
import { RewardStore } from '../../src/storage/reward-store.ts';
import { Saves } from '../../src/storage/saves.ts';
import { recordsOf } from './records.ts';
import { beginTally, tally } from './tally.ts';

const QUIET = { cursor: 'c', changes: {}, more: false };
const level = (id, text = '') =>
  revise(undefined, id, { game: tally.tag, order: 1, content: { name: id, text } });
const countsIn = (changes) =>
  Object.fromEntries(Object.entries<[]>(changes).map(([table, rows]) => [table, rows.length]));

describe('an exchange with the server', () => {
  let database, saves, customLevels, outbox, name;
  beforeEach(async () => {
    name = crypto.randomUUID();
    [saves, customLevels, outbox] = [Saves, CustomLevelStore, Outbox].map((Kind) => new Kind(name));
    database = databaseNamed(name);
    localStorage.setItem(database.syncKey, 'on');
    await sync();
  });
  afterEach(() => localStorage.removeItem(database.syncKey));

  /** Resolves to the requests. Each gets the next reply, and an error is thrown. */
  async function sync(...replies) {
    const requests = [];
    const send = async (request) => {
      const reply = replies[requests.push(request) - 1] ?? {};
      if (reply instanceof Error) throw reply;
      return { ...QUIET, ...reply };
    };
    const partner = { account: 'ada', device: 'phone', send, received() {}, isEssential: () => false };
    return Object.assign(requests, { outcome: await exchange(outbox, partner).catch((error) => error) });
  }
  const sent = async (...replies) => (await sync(...replies)).map(({ changes }) => countsIn(changes));

  async function play(run, ...moves) {
    for (const move of moves) run.play(move);
    await saves.save(run, [], !!run.outcome);
    return run;
  }

  function longRun() {
    const run = beginTally();
    for (let move = 1; move <= LINES_IN_A_BLOCK; move++) run.applyOptions({ bonus: move % 2 });
    return play(run, 1);
  }

  it('queues nothing while sync is off, and on signing in listens and then sends it all', async () => {
    localStorage.removeItem(database.syncKey);
    await database.cursors.clear();
    await longRun();
    expect(await outbox.isEmpty()).to.equal(true);
    localStorage.setItem(database.syncKey, 'on');
    expect(await sent()).to.eql([{}, { settings: 1, blocks: 1, saves: 1 }]);
  });

  it('sends only what has changed, of every kind, and keeps it until the server has answered', async () => {
    const run = await longRun();
    await sync();
    for (const move of [1, 2, 3]) await play(run, move);
    expect(await database.queue.count()).to.equal(1);
    await customLevels.write(level('a'));
    await saves.writeSettings({ tag: tally.tag, settings: { speed: {} } }, { speed: 2 });
    await new RewardStore([], name).buy({ game: tally.tag, run: 'run', item: 'hint', price: 0 });
    const news = [{ settings: 1, levels: 1, payments: 1, saves: 1 }];
    expect(await sent(new CloudError('unreachable', common.verbatim({ text: 'Down' })))).to.eql(news);
    expect(await sent()).to.eql(news);
    expect(await sent()).to.eql([{}]);
  });

  it('keeps a save that is made while the last is on its way', async () => {
    const run = await play(beginTally(), 1);
    const send = async () => (await play(run, 2), QUIET);
    await exchange(outbox, {
      account: 'ada',
      device: 'phone',
      send,
      received() {},
      isEssential: () => false,
    });
    expect((await sync())[0].changes.saves[0].report.score).to.equal(3);
  });

  it('pages by count and by size, and steps over a record that is too large', async () => {
    const settings = Array.from({ length: BATCH_LIMITS.records + 1 }, (_, n) => ({
      scope: 's',
      key: `${n}`,
      value: 1,
      counter: 1,
    }));
    const wide = 'é'.repeat(Math.floor(BATCH_LIMITS.bytes / 3));
    const levels = [level('a', wide), level('b', 'x'.repeat(SYNC_LIMITS.recordBytes)), level('c', wide)];
    await mergeRecords(database, { settings, levels }, 'device');
    expect(await sent()).to.eql([
      { settings: BATCH_LIMITS.records },
      { settings: 1, levels: 1 },
      { levels: 1 },
    ]);
    expect((await sync()).outcome.unsendable).to.equal(1);
  });

  it('steps over an imported record that the server could not parse', async () => {
    const extras = [
      `"x":${'['.repeat(70)}${']'.repeat(70)}`,
      '"x":{"__proto__":1}',
      '"constructor":{"prototype":1}',
      '"x":1',
    ];
    const settings = extras.map((extra, key) =>
      JSON.parse(`{"scope":"s","key":"${key}","value":1,"counter":1,${extra}}`),
    );
    await mergeRecords(database, { settings }, 'device');
    expect(await sent()).to.eql([{ settings: 1 }]);
  });

  it('offers no saved game before its log has come, even if cut off in between', async () => {
    const run = await longRun();
    const { saves: saved, blocks } = await recordsOf(database);
    await Promise.all([database.saves, database.blocks, database.queue].map((table) => table.clear()));
    const opened = () => saves.openRuns(tally, run.data.origin.setup);
    await sync(
      { cursor: 'half', changes: { saves: saved }, more: true },
      new CloudError('offline', common.verbatim({ text: 'Offline' })),
    );
    expect(await opened()).to.eql({ runs: [], faults: [] });
    const [{ cursor }] = await sync({ changes: { blocks, runs: [null] } });
    expect([cursor, (await opened()).runs[0].data.log]).to.eql(['half', run.data.log]);
    expect(await database.runs.count()).to.equal(0);
  });

  it('takes nothing backwards from a stale copy', async () => {
    const run = await play(beginTally(), 1);
    const stale = await recordsOf(database);
    await play(run, 2);
    const now = await recordsOf(database);
    await sync({ changes: { saves: stale.saves.map((save) => ({ ...save, order: 1e6 })) } });
    expect(await recordsOf(database)).to.eql(now);
  });

  it('sends everything again to a server that has lost it', async () => {
    await customLevels.write(level('a'));
    await sync();
    expect(await sent({ reset: true })).to.eql([{}, {}, { levels: 1 }]);
  });

  it('sends deletions ahead of what a full account refuses, and still receives', async () => {
    await play(beginTally(), 100);
    await customLevels.write(level('a'));
    await eraseEverywhere(database, 'ada');
    const full = new CloudError('account-full', common.verbatim({ text: 'Full' }), 413);
    const requests = await sync({}, full, { changes: { levels: [level('b')] } });
    expect(requests.map(({ changes }) => countsIn(changes))).to.eql([
      { deletions: 1 },
      { settings: 1, levels: 1 },
      {},
    ]);
    expect([requests.outcome, await database.levels.count(), await outbox.isEmpty()]).to.eql([
      full,
      2,
      false,
    ]);
  });
});
