import { expect } from '@open-wc/testing';
import { formatReplay } from '../../src/core/writers.ts';
import { eraseProgress, restore } from '../../src/progress/erasing.ts';
import { mergeArchives } from '../../src/progress/reconcile.ts';
import { Ledger } from '../../src/storage/ledger.ts';
import { Saves } from '../../src/storage/saves.ts';
import { Vault } from '../../src/storage/vault.ts';
import { refuseAsFull, spyOnWrites } from './spy.ts';
import { beginTally, tally } from './tally.ts';

const FREE = { mode: 'free' };
const HINT = { game: tally.tag, run: 'run', item: 'hint', price: 40 };
const coinsIn = ({ results, purchases }) => results.length * 100 - purchases.length * HINT.price;

describe('the ledger and the vault', () => {
  let saves, ledger, vault;
  beforeEach(() => {
    const name = crypto.randomUUID();
    [saves, ledger, vault] = [new Saves(name), new Ledger(name), new Vault(name)];
  });

  async function play(run, ...moves) {
    for (const move of moves) run.play(move);
    await saves.save(run, [], run.outcome !== undefined);
    return run;
  }

  it('lets purchases made at once spend each coin once', async () => {
    await play(beginTally(), 100);
    const paid = await Promise.all([1, 2, 3, 4].map(() => ledger.buy(HINT, coinsIn)));
    expect([paid, coinsIn(await ledger.read())]).to.eql([[true, true, false, false], 20]);
  });

  it('tells a watcher of each result, purchase and erase', async () => {
    let hear;
    const next = () => new Promise((resolve) => (hear = resolve));
    const after = async (change) => (await Promise.all([next(), change()]))[0];
    const stop = ledger.watch((books) => hear(coinsIn(books)));
    expect(await next()).to.equal(0);
    expect(await after(() => play(beginTally(), 100))).to.equal(100);
    expect(await after(() => ledger.buy(HINT, coinsIn))).to.equal(60);
    expect(await after(() => vault.update(eraseProgress))).to.equal(0);
    stop();
  });

  it('gives the replay of a finished run, of one in progress, and of the copy that a result names', async () => {
    const run = await play(beginTally(), 1);
    expect(await ledger.replayOf('run')).to.equal(formatReplay(run));
    const [copy] = (await saves.openRuns(tally, FREE)).runs;
    await play(copy, 99);
    const [{ id }] = (await ledger.read()).results;
    await play(run, 5, 99);
    expect(await ledger.replayOf(id)).to.equal(formatReplay(copy));
    expect(await ledger.replayOf('run')).to.equal(formatReplay(run));
    expect(await ledger.replayOf('unknown')).to.equal(undefined);
  });

  it('sets no best with custom settings or a bought power-up', async () => {
    const [custom, bought] = [beginTally('custom'), beginTally('bought')];
    custom.tune({ bonus: 5 });
    bought.grant('bonus');
    await Promise.all([play(beginTally(), 30), play(custom, 60), play(bought, 100)]);
    expect(await saves.best(tally.tag, FREE)).to.equal(30);
  });

  it('keeps an erased run from a merge, and resumes it after an import', async () => {
    const run = await play(beginTally(), 1, 2);
    await play(beginTally('other'), 100);
    const backup = await vault.read();
    await vault.update(eraseProgress);
    await vault.update((stored) => mergeArchives(stored, backup));
    expect([await saves.latest(tally), await saves.isOvertaken(run)]).to.eql([undefined, true]);
    await vault.update((stored) => restore(stored, backup));
    const [resumed] = (await saves.openRuns(tally, FREE)).runs;
    await play(resumed, 97);
    expect([resumed.data.log.length, coinsIn(await ledger.read())]).to.eql([3, 200]);
  });

  it('tells how far a long import has come, and undoes its earlier batches if a later one fails', async () => {
    const links = Array.from({ length: 1250 }, (_, i) => ({ run: 'run', digest: `${i}`, parent: '' }));
    const importing = (onProgress?) => vault.update((stored) => mergeArchives(stored, { links }), onProgress);
    let writes = 0;
    const outcome = await spyOnWrites(
      () => ++writes === links.length && refuseAsFull(),
      () => importing().catch((error) => error.name),
    );
    expect([outcome, (await vault.read()).links]).to.eql(['QuotaExceededError', []]);

    const shares = [];
    await importing((share) => shares.push(share));
    expect([shares, (await vault.read()).links.length]).to.eql([[0.8, 1], links.length]);
  });

  it('changes nothing when storage fills during an import', async () => {
    await play(beginTally(), 100);
    const backup = await vault.read();
    const { after } = await vault.update(eraseProgress);
    const outcome = await spyOnWrites(
      (store) => store === 'results' && refuseAsFull(),
      () => vault.update((stored) => restore(stored, backup)).catch((error) => error.name),
    );
    expect([outcome, await vault.read()]).to.eql(['QuotaExceededError', after]);
  });
});
