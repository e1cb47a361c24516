import { expect } from '@open-wc/testing';
import { common } from '../../src/core/messages/common.ts';
import { CloudError } from '../../src/hub/cloud/error.ts';
import { exchange } from '../../src/hub/cloud/exchange.ts';
import { mergeArchives, recordsNotIn } from '../../src/progress/merge.ts';
import { databaseNamed } from '../../src/storage/database.ts';
import { Outbox } from '../../src/storage/outbox.ts';
import { Saves } from '../../src/storage/saves.ts';
import { beginTally, tally } from './tally.ts';

describe('a device that comes back with more saves behind it', () => {
  /** The account after each request. A cursor is an index. */
  let history, phone, laptop;

  async function send({ cursor = '0', changes }) {
    history.push(mergeArchives(history.at(-1), changes));
    return {
      cursor: `${history.length - 1}`,
      changes: recordsNotIn(history.at(-1), history[cursor]),
      more: false,
    };
  }

  function device() {
    const name = crypto.randomUUID();
    const [saves, outbox, { syncKey }] = [new Saves(name), new Outbox(name), databaseNamed(name)];
    localStorage.setItem(syncKey, 'on');
    return {
      syncKey,
      sync: (line = send) =>
        exchange(outbox, {
          account: 'ada',
          device: name,
          returning: true,
          send: line,
          received() {},
          isEssential: () => true,
        }),
      async play(setup, moves = 1, points = 1) {
        await saves.openRuns(tally, setup);
        const run = beginTally(crypto.randomUUID(), setup);
        for (let move = 0; move < moves; move++)
          await (run.play(points) && saves.save(run, [], !!run.outcome));
      },
      async choose(...themes) {
        for (const theme of themes) await saves.writeSettings(tally, { theme });
      },
      reopensAt: () => saves.placeToResume(tally),
      score: async () => (await saves.openRuns(tally, { mode: 'free' })).runs[0].state.sum,
      theme: async () => (await saves.readSettings(tally.tag)).theme,
    };
  }
  const level = (number) => ({ mode: 'levels', level: number });
  const onBoth = (look) => Promise.all([phone[look](), laptop[look]()]);

  async function syncInTurn(first, second) {
    for (const one of [first, second, first]) await one.sync();
  }

  beforeEach(async () => {
    [history, phone, laptop] = [[mergeArchives()], device(), device()];
    await syncInTurn(phone, laptop);
  });
  afterEach(() => [phone, laptop].forEach(({ syncKey }) => localStorage.removeItem(syncKey)));

  for (const last of ['last', 'first']) {
    it(`takes neither device back to an earlier level when it syncs ${last}`, async () => {
      await Promise.all([phone.play(level(29), 1, 100), laptop.play(level(10), 5, 20)]);
      await (last === 'last' ? syncInTurn(phone, laptop) : syncInTurn(laptop, phone));
      expect(await onBoth('reopensAt')).to.eql([level(30), level(30)]);
    });
  }

  it('reopens the saved game that has come further', async () => {
    await Promise.all([phone.play({ mode: 'free' }, 1, 50), laptop.play({ mode: 'free' }, 5)]);
    await syncInTurn(phone, laptop);
    expect(await onBoth('score')).to.eql([50, 50]);
  });

  it('leaves the game in the mode that the account played last', async () => {
    await Promise.all([phone.play(level(29), 1, 100), laptop.play({ mode: 'free' }, 5)]);
    await syncInTurn(phone, laptop);
    expect(await onBoth('reopensAt')).to.eql([level(30), level(30)]);
  });

  it('follows a player to another mode, but not back to a level that they replay', async () => {
    await phone.play(level(29), 1, 100);
    await syncInTurn(phone, laptop);
    await laptop.play({ mode: 'free' });
    await syncInTurn(laptop, phone);
    expect(await onBoth('reopensAt')).to.eql([{ mode: 'free' }, { mode: 'free' }]);
    await laptop.play(level(3), 1, 100);
    await syncInTurn(laptop, phone);
    expect(await onBoth('reopensAt')).to.eql([level(30), level(30)]);
  });

  it('does not undo a setting that the account has changed meanwhile, and can change it afterwards', async () => {
    await Promise.all([phone.choose('neon'), laptop.choose('dark', 'light', 'dark')]);
    await syncInTurn(phone, laptop);
    expect(await onBoth('theme')).to.eql(['neon', 'neon']);
    await laptop.choose('light');
    await syncInTurn(laptop, phone);
    expect(await onBoth('theme')).to.eql(['light', 'light']);
  });

  it('does not take its own earlier setting, whose reply was lost, for the account’s', async () => {
    await laptop.choose('dark');
    const cutOff = async (request) => {
      const reply = await send(request);
      if (request.changes.settings) throw new CloudError('offline', common.verbatim({ text: 'Offline' }));
      return reply;
    };
    await laptop.sync(cutOff).catch(() => {});
    await laptop.choose('neon');
    await syncInTurn(laptop, phone);
    expect(await onBoth('theme')).to.eql(['neon', 'neon']);
  });
});
