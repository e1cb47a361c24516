import { expect } from '@open-wc/testing';
import { Run } from '../../src/core/run.ts';
import { LINES_IN_A_BLOCK } from '../../src/progress/log.ts';
import { databaseNamed } from '../../src/storage/database.ts';
import { Saves } from '../../src/storage/saves.ts';
import { refuseAsFull, spyOnWrites } from './spy.ts';
import { beginTally, tally } from './tally.ts';

const FREE = { mode: 'free' };

describe('saves', () => {
  let saves, database;
  beforeEach(() => {
    const name = crypto.randomUUID();
    saves = new Saves(name);
    database = databaseNamed(name);
  });

  async function play(run, ...moves) {
    for (const move of moves) {
      run.play(move);
      await saves.save(run, [], run.outcome !== undefined);
    }
    return run;
  }
  const reopen = async () => (await saves.openRuns(tally, FREE)).runs;
  const scores = async () => (await reopen()).map((run) => run.state.sum);

  it('gives back a run whole, and keeps one row for it', async () => {
    const run = await play(beginTally(), 1, 1, 1);
    expect((await reopen())[0].data).to.eql(run.data);
    expect(await database.saves.count()).to.equal(1);
  });

  it('reopens at an unfinished skip ahead until another level is played', async () => {
    const game = { ...tally, modes: { levels: { ...tally.modes.levels, skippable: true } } };
    const reopensAfter = async (level) => {
      const origin = { setup: { mode: 'levels', level }, seed: 'seed', options: { bonus: 0 } };
      await play(Run.begin(game, `run-${level}`, origin), 1);
      return (await saves.placeToResume(game)).level;
    };
    expect(await reopensAfter(9)).to.equal(9);
    expect(await reopensAfter(1)).to.equal(1);
    // A link can open a locked level, which is not a skip.
    expect(await reopensAfter(5)).to.equal(1);
    expect(await reopensAfter(19)).to.equal(19);
  });

  it('writes one row for a move, however long the log, and a block now and then', async () => {
    const long = beginTally();
    for (let move = 0; move < 2 * LINES_IN_A_BLOCK - 2; move++) long.applyOptions({ bonus: (move + 1) % 2 });
    await saves.save(long);
    const [run] = await reopen();
    const written = [];
    await spyOnWrites(
      (store) => written.push(store),
      () => play(run, 1, 1, 1),
    );
    // A run's first save on a page also stores the mode to reopen.
    expect(written).to.have.members(['saves', 'settings', 'blocks', 'saves', 'saves']);
    expect((await reopen())[0].data).to.eql(run.data);

    const [copy] = await reopen();
    await play(run, 99);
    expect(
      await Promise.all([database.saves, database.blocks, database.runs].map((table) => table.count())),
    ).to.eql([0, 0, 1]);
    await play(copy, 2);
    expect((await reopen())[0].data).to.eql(copy.data);
  });

  it('lets a run that went further replace a stale copy, and keeps copies that diverged', async () => {
    const here = await play(beginTally(), 1);
    const [there] = await reopen();
    await play(there, 2);
    expect(await saves.isOvertaken(here)).to.equal(true);
    await saves.save(here);
    expect(await scores()).to.eql([3]);
    await play(here, 9);
    expect(await scores()).to.eql([10, 3]);
  });

  it('does not let a stale tab reopen a finished run, and stores its result once', async () => {
    const here = await play(beginTally(), 1);
    await play((await reopen())[0], 99);
    await saves.save(here);
    expect(await scores()).to.eql([]);
    await play(here, 99);
    expect((await database.runs.toArray()).map(({ report }) => report.score)).to.eql([100]);
  });

  it('keeps the best of each setup, while a run is open and after it is given up', async () => {
    const run = await play(beginTally(), 30);
    await play(beginTally('other', { mode: 'levels', level: 1 }), 70);
    expect(await saves.best(tally.tag, FREE)).to.equal(30);
    await saves.save(run, [], true);
    await play(beginTally('next'), 5);
    expect([await saves.best(tally.tag, FREE), await scores()]).to.eql([30, [5]]);
  });

  it('commits a result with its save or not at all, and makes good a failed save', async () => {
    const run = await play(beginTally(), 1);
    run.play(49);
    await spyOnWrites(
      (store) => store === 'saves' && refuseAsFull(),
      () => saves.save(run, [{ name: 'sum', value: 50 }]).catch(() => {}),
    );
    expect([await scores(), await database.runs.count()]).to.eql([[1], 0]);
    await play(run, 2);
    expect([(await reopen())[0].data.log, await database.runs.count()]).to.eql([run.data.log, 1]);
  });

  it('keeps a win whose save failed, says so for as long as that lasts, and saves it when it can', async () => {
    const states = [];
    saves.writes.addEventListener('change', () => states.push(saves.writes.fault?.name));
    for (const id of ['first', 'second']) {
      await spyOnWrites(refuseAsFull, async () => {
        await play(beginTally(id), 100).catch(() => {});
        await saves.writes.retry();
      });
      while (saves.writes.fault) await saves.writes.retry();
    }
    expect(states).to.eql(['QuotaExceededError', undefined, 'QuotaExceededError', undefined]);
    expect(await database.runs.count()).to.equal(2);
  });

  it('keeps the best that a run had before a setting, a power-up or new rules unranked it', async () => {
    for (const [score, unrank] of [
      [10, (run) => run.applyOptions({ bonus: 5 })],
      [20, (run) => run.grant('bonus')],
    ]) {
      const run = await play(beginTally(`${score}`), score);
      unrank(run);
      await play(run, 99);
      expect(await saves.best(tally.tag, FREE)).to.equal(score);
    }
    await play(beginTally('old'), 30);
    const [resumed] = (await saves.openRuns({ ...tally, rules: { ...tally.rules, version: 2 } }, FREE)).runs;
    await play(resumed, 99);
    expect(await saves.best(tally.tag, FREE)).to.equal(30);
  });

  it('shares some settings between games and counts the changes of each', async () => {
    await saves.writeSettings(tally, { theme: 'dark', bonus: 1 });
    await saves.writeSettings(tally, { theme: 'neon' });
    expect(await saves.readSettings('another-game')).to.eql({ theme: 'neon' });
    expect((await database.settings.toArray()).map(({ key, counter }) => [key, counter])).to.eql([
      ['theme', 2],
      ['bonus', 1],
    ]);
  });
});
