import { expect } from '@open-wc/testing';
import { formatReplay } from '../../src/core/formats.ts';
import { exportBackup, importBackup } from '../../src/storage/backups.ts';
import { databaseNamed } from '../../src/storage/database.ts';
import { eraseEverywhere, eraseHere } from '../../src/storage/erasing.ts';
import { mergeRecords } from '../../src/storage/merging.ts';
import { RewardStore } from '../../src/storage/reward-store.ts';
import { RunHistory } from '../../src/storage/run-history.ts';
import { Saves } from '../../src/storage/saves.ts';
import { Totals } from '../../src/storage/totals.ts';
import { recordsOf } from './records.ts';
import { refuseAsFull, spyOnWrites } from './spy.ts';
import { beginTally, tally, tallyManifest } from './tally.ts';

const FREE = { mode: 'free' };
const HINT = { game: tally.tag, run: 'run', item: 'hint', price: 50 };
/** A win pays 100, and the first star an achievement. */
const FIRST_WIN = 120;
const ignore = () => {};

describe('the rewards', () => {
  let name, database, saves, rewards;
  beforeEach(() => {
    name = crypto.randomUUID();
    [database, saves, rewards] = [
      databaseNamed(name),
      new Saves(name),
      new RewardStore([tallyManifest], name),
    ];
  });

  async function play(run, ...moves) {
    for (const move of moves) run.play(move);
    await saves.save(run, [], run.outcome !== undefined);
    return run;
  }
  const coins = async (of = rewards) => (await of.summary()).coins;
  const anotherTab = () => new RewardStore([tallyManifest], name);
  const importing = (file, onProgress = ignore) =>
    importBackup(database, file, { onProgress, onMerged: ignore });

  /** A backup of that many wins, which this database does not have. */
  async function backupOfWins(count) {
    await play(beginTally(), 100);
    const [{ replay: _replay, ...win }] = (await recordsOf(database)).runs;
    await mergeRecords(
      database,
      { runs: Array.from({ length: count - 1 }, (_, n) => ({ ...win, id: `${n}/end` })) },
      'device',
    );
    const file = await exportBackup(database, ignore);
    await eraseHere(database);
    return file;
  }

  it('lets purchases made at once, in several tabs, spend each coin once', async () => {
    await play(beginTally(), 100);
    const paid = await Promise.all(
      [rewards, rewards, anotherTab(), anotherTab()].map((tab) => tab.buy(HINT)),
    );
    expect([paid.filter(Boolean).length, await coins(), await coins(anotherTab())]).to.eql([2, 20, 20]);
  });

  it('tells a watcher of each result, purchase and erase', async () => {
    let wanted;
    const whenCoinsAre = (count) => new Promise((resolve) => (wanted = { count, resolve }));
    const empty = whenCoinsAre(0);
    const stop = rewards.watch((summary) => summary.coins === wanted.count && wanted.resolve(), ignore);
    await empty;
    await Promise.all([whenCoinsAre(FIRST_WIN), play(beginTally(), 100)]);
    await Promise.all([whenCoinsAre(FIRST_WIN - HINT.price), anotherTab().buy(HINT)]);
    await Promise.all([whenCoinsAre(0), eraseHere(database)]);
    stop();
  });

  it('reads no stored result to open, or to count a new one', async () => {
    await importing(await backupOfWins(30));
    await coins();
    await play(beginTally('next'), 100);
    const { objectStore } = IDBTransaction.prototype;
    const opened = new Set();
    IDBTransaction.prototype.objectStore = function (store) {
      return opened.add(store) && objectStore.call(this, store);
    };
    const total = await coins(anotherTab()).finally(
      () => (IDBTransaction.prototype.objectStore = objectStore),
    );
    expect([total, opened.has('totals'), opened.has('runs')]).to.eql([FIRST_WIN + 3000, true, false]);
  });

  it('counts each result once while tabs work the totals out anew and results keep coming', async () => {
    const file = await backupOfWins(1500);
    const counting = [];
    await importing(file, () => counting.push(coins(anotherTab())));
    await database.totals.clear();
    await Promise.all([coins(), coins(anotherTab()), play(beginTally('late'), 100), ...counting]);
    const { games } = await anotherTab().summary();
    expect([games[tally.tag].played, games[tally.tag].coins]).to.eql([1501, 150_100]);
  });

  it('sees a result that another tab counts while this one is looking', async () => {
    await coins();
    await play(beginTally(), 100);
    const { catchUp } = Totals.prototype;
    Totals.prototype.catchUp = async function () {
      Totals.prototype.catchUp = catchUp;
      await coins(anotherTab());
      return this.catchUp();
    };
    expect(await coins()).to.equal(FIRST_WIN);
  });

  for (const [when, lead, recounts] of [
    ['before', -1000, false],
    ['after', 1000, true],
  ])
    it(`shows a run's final score in place of a milestone that is dated ${when} it`, async () => {
      await play(beginTally(), 100);
      const [{ replay: _replay, ...win }] = (await recordsOf(database)).runs;
      await eraseHere(database);
      const report = { ...win.report, score: 50 };
      const milestone = { ...win, id: 'run/half', interim: true, report, date: win.date + lead };
      await mergeRecords(database, { runs: [milestone] }, 'device');
      await coins();
      await mergeRecords(database, { runs: [{ ...win, replaces: ['half'] }] }, 'account');
      const isDiscarded = (await database.totals.count()) === 1;
      const [{ recent }] = (await rewards.summary()).games[tally.tag].modes;
      expect([recent.map((result) => result.report.score), isDiscarded]).to.eql([[100], recounts]);
    });

  it('gives the totals where nothing can be written', async () => {
    await play(beginTally(), 100);
    expect(await spyOnWrites(refuseAsFull, coins)).to.equal(FIRST_WIN);
  });

  it('gives the replay of a run in progress, and of the copy that scored most', async () => {
    const history = new RunHistory(name);
    const run = await play(beginTally(), 1);
    expect(await history.replayOf('run')).to.equal(formatReplay(run));
    await play((await saves.openRuns(tally, FREE)).runs[0], 99);
    await play(run, 5, 99);
    expect(await history.replayOf('run')).to.equal(formatReplay(run));
    expect(await history.replayOf('unknown')).to.equal(undefined);
  });

  it('sets no best with custom settings or a bought power-up', async () => {
    const [custom, bought] = [beginTally('custom'), beginTally('bought')];
    custom.applyOptions({ bonus: 5 });
    bought.grant('bonus');
    await Promise.all([play(beginTally(), 30), play(custom, 60), play(bought, 100)]);
    expect(await saves.best(tally.tag, FREE)).to.equal(30);
  });

  it('keeps an erased run from a sync, and resumes it after an import', async () => {
    const run = await play(beginTally(), 1, 2);
    await play(beginTally('other'), 100);
    await coins();
    const [records, file] = [await recordsOf(database), await exportBackup(database, ignore)];
    await eraseEverywhere(database, 'ada');
    await mergeRecords(database, records, 'account');
    expect([await saves.placeToResume(tally), await saves.isOvertaken(run), await coins()]).to.eql([
      undefined,
      true,
      0,
    ]);
    await importing(file);
    const [resumed] = (await saves.openRuns(tally, FREE)).runs;
    await play(resumed, 97);
    expect([resumed.data.log.length, await coins(), await database.saves.count()]).to.eql([
      3,
      FIRST_WIN + 100,
      0,
    ]);
  });

  it('keeps what an import brought in before it was cut off, and adds the rest the next time', async () => {
    const file = await backupOfWins(2000);
    let writes = 0;
    const outcome = await spyOnWrites(
      (store) => store === 'runs' && ++writes === 1900 && refuseAsFull(),
      () => importing(file).catch((error) => error.name),
    );
    expect(outcome).to.equal('QuotaExceededError');
    expect(await database.runs.count()).to.be.within(1, 1899);
    await importing(file);
    expect((await rewards.summary()).games[tally.tag].played).to.equal(2000);
  });

  it('lets a game save in the middle of an import', async () => {
    const file = await backupOfWins(5000);
    let saving: Promise<unknown> | undefined, storedByThen;
    await importing(file, (share) => {
      if (share > 0.3)
        saving ??= play(beginTally('meanwhile'), 1).then(
          async () => (storedByThen = await database.runs.count()),
        );
    });
    await saving;
    expect(storedByThen).to.be.below(5000);
  });

  it('erases everywhere whole or not at all', async () => {
    await play(beginTally(), 100);
    await coins();
    const before = await recordsOf(database);
    let writes = 0;
    const outcome = await spyOnWrites(
      (store) => store === 'deletions' && ++writes === 2 && refuseAsFull(),
      () => eraseEverywhere(database, 'ada').catch((error) => error.name),
    );
    expect([outcome, await recordsOf(database)]).to.eql(['QuotaExceededError', before]);
  });
});
