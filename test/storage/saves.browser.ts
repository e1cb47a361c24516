import { expect } from '@open-wc/testing';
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

  it('gives back a run whole, and keeps one head for it', async () => {
    const run = await play(beginTally(), 1, 1, 1);
    expect((await reopen())[0].data).to.eql(run.data);
    expect(await database.heads.count()).to.equal(1);
  });

  it('writes one link for a move, however long the log', async () => {
    await play(beginTally(), ...Array(40).fill(1));
    const [run] = await reopen();
    const written = [];
    await spyOnWrites(
      (store) => written.push(store),
      () => play(run, 1),
    );
    expect(written).to.eql(['links', 'heads']);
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
    expect((await database.results.toArray()).map(({ report }) => report.score)).to.eql([100]);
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
      (store) => store === 'heads' && refuseAsFull(),
      () => saves.save(run, [{ name: 'sum', value: 50 }]).catch(() => {}),
    );
    expect([await scores(), await database.results.count()]).to.eql([[1], 0]);
    await play(run, 2);
    expect([(await reopen())[0].data.log, await database.results.count()]).to.eql([run.data.log, 1]);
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
