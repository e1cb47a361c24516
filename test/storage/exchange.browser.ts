import { expect } from '@open-wc/testing';
import { CloudError } from '../../src/hub/cloud/error.ts';
import { exchange, PAGE } from '../../src/hub/cloud/exchange.ts';
import { SYNC_LIMITS } from '../../src/progress/protocol.ts';
import { mergeArchives } from '../../src/progress/reconcile.ts';
import { revise } from '../../src/progress/revisions.ts';
import { databaseNamed } from '../../src/storage/database.ts';
import { Ledger } from '../../src/storage/ledger.ts';
import { Library } from '../../src/storage/library.ts';
import { Outbox } from '../../src/storage/outbox.ts';
import { Saves } from '../../src/storage/saves.ts';
import { Vault } from '../../src/storage/vault.ts';
import { beginTally, tally } from './tally.ts';

const QUIET = { cursor: 'c', changes: {}, more: false };
const level = (id, text = '') =>
  revise(undefined, id, { game: tally.tag, order: 1, content: { name: id, text } });
const countsIn = (changes) =>
  Object.fromEntries(Object.entries<[]>(changes).map(([table, rows]) => [table, rows.length]));

describe('an exchange with the server', () => {
  let name, saves, library, vault, outbox;
  beforeEach(() => {
    name = crypto.randomUUID();
    [saves, library, vault, outbox] = [Saves, Library, Vault, Outbox].map((Kind) => new Kind(name));
    localStorage.setItem(databaseNamed(name).syncKey, 'on');
  });
  afterEach(() => localStorage.removeItem(databaseNamed(name).syncKey));

  /** Resolves to the requests. Each gets the next reply, and an error is thrown. */
  async function sync(...replies) {
    const requests = [];
    const send = async (request) => {
      const reply = replies[requests.push(request) - 1] ?? {};
      if (reply instanceof Error) throw reply;
      return { ...QUIET, ...reply };
    };
    const outcome = await exchange(outbox, { device: 'phone', send, received() {} }).catch((error) => error);
    return Object.assign(requests, { outcome });
  }
  const sent = async (...replies) => (await sync(...replies)).map(({ changes }) => countsIn(changes));

  async function play(run, ...moves) {
    for (const move of moves) run.play(move);
    await saves.save(run);
    return run;
  }

  it('queues nothing while sync is off, and sends it all the first time', async () => {
    localStorage.removeItem(databaseNamed(name).syncKey);
    await play(beginTally(), 1, 2);
    expect(await outbox.isEmpty()).to.equal(true);
    expect(await sent()).to.eql([{ links: 2, heads: 1 }]);
  });

  it('sends only what has changed, of every kind, and keeps it until the server has answered', async () => {
    const run = await play(beginTally(), 1, 2);
    await sync();
    await play(run, 3);
    await library.write(level('a'));
    await saves.writeSettings({ tag: tally.tag, settings: { speed: {} } }, { speed: 2 });
    await new Ledger(name).buy({ game: tally.tag, run: 'run', item: 'hint', price: 0 }, () => 0);
    const news = [{ links: 1, heads: 1, levels: 1, settings: 1, purchases: 1 }];
    expect(await sent(new CloudError('unreachable', 'Down'))).to.eql(news);
    expect(await sent()).to.eql(news);
    expect(await sent()).to.eql([{}]);
  });

  it('pages by count and by size, and steps over a record that is too large', async () => {
    const erasures = Array.from({ length: PAGE.records + 1 }, (_, run) => ({ run: `${run}` }));
    const wide = 'é'.repeat(PAGE.bytes / 3);
    const levels = [level('a', wide), level('b', 'x'.repeat(SYNC_LIMITS.recordBytes)), level('c', wide)];
    await vault.update(() => mergeArchives({ erasures, levels }));
    expect(await sent()).to.eql([{ erasures: PAGE.records }, { erasures: 1, levels: 1 }, { levels: 1 }]);
    expect((await sync()).outcome).to.equal(1);
  });

  it('steps over an imported record that the server could not parse', async () => {
    const extras = [
      `"x":${'['.repeat(70)}${']'.repeat(70)}`,
      '"x":{"__proto__":1}',
      '"constructor":{"prototype":1}',
      '"x":1',
    ];
    const erasures = extras.map((extra, run) => JSON.parse(`{"run":"${run}",${extra}}`));
    await vault.update(() => mergeArchives({ erasures }));
    expect(await sent()).to.eql([{ erasures: 1 }]);
  });

  it('offers no saved game before its log has come, even if cut off in between', async () => {
    const run = await play(beginTally(), 1, 2);
    const { heads, links } = await vault.read();
    await vault.update(() => mergeArchives());
    const opened = () => saves.openRuns(tally, run.data.origin.setup);
    await sync({ cursor: 'half', changes: { heads }, more: true }, new CloudError('offline', 'Offline'));
    expect(await opened()).to.eql({ runs: [], faults: [] });
    const [{ cursor }] = await sync({ changes: { links, results: [null] } });
    expect([cursor, (await opened()).runs[0].data.log]).to.eql(['half', run.data.log]);
    expect((await vault.read()).results).to.eql([]);
  });

  it('takes nothing backwards from a stale copy', async () => {
    const run = await play(beginTally(), 1);
    const stale = await vault.read();
    await play(run, 2);
    const now = await vault.read();
    await sync({ changes: { heads: stale.heads.map((head) => ({ ...head, order: 1e6 })) } });
    expect(await vault.read()).to.eql(now);
  });

  it('sends everything again to a server that has lost it', async () => {
    await library.write(level('a'));
    await sync();
    expect(await sent({ reset: true })).to.eql([{}, { levels: 1 }]);
  });

  it('sends deletions first when the account is full, and then the rest', async () => {
    const old = level('old');
    await library.write(old);
    await sync();
    await play(beginTally(), 1);
    await library.write(level('a', 'x'.repeat(PAGE.bytes)));
    await library.write(revise(old, 'later', { game: tally.tag, order: 2 }), old);
    await vault.update((stored) => mergeArchives(stored, { erasures: [{ run: 'gone' }] }));
    const requests = await sent(new CloudError('account-full', 'Full', 413));
    const game = { links: 1, heads: 1 };
    expect(requests.slice(0, 3)).to.eql([game, { levels: 1, erasures: 1 }, game]);
    expect(await outbox.isEmpty()).to.equal(true);
  });

  it('still receives when the account is full', async () => {
    await library.write(level('a'));
    const full = new CloudError('account-full', 'Full', 413);
    expect((await sync(full, { changes: { levels: [level('b')] } })).outcome).to.equal(full);
    expect([(await vault.read()).levels.length, await outbox.isEmpty()]).to.eql([2, false]);
  });
});
