import { expect } from '@open-wc/testing';
import { Dexie } from 'dexie';
import { manifest } from '../../src/games/number-nexus/manifest.ts';
import { definition as numberNexus } from '../../src/games/number-nexus/rules/definition.ts';
import { currentLevels } from '../../src/progress/revisions.ts';
import { linkDigest } from '../../src/progress/version-1/records.ts';
import { CustomLevelStore } from '../../src/storage/custom-level-store.ts';
import { databaseNamed } from '../../src/storage/database.ts';
import { Outbox } from '../../src/storage/outbox.ts';
import { RewardStore } from '../../src/storage/reward-store.ts';
import { Saves } from '../../src/storage/saves.ts';
import { SubmissionStore } from '../../src/storage/submission-store.ts';
import { upgradeAll } from '../../src/storage/upgrade.ts';
import cloud from '../fixtures/cloud-1.json';
import tables from '../fixtures/database-1.json';
import { storeVersion1 } from './version-1.ts';

const ENDLESS = { mode: 'endless' };

describe('a database of version 1', () => {
  let name, oldTab, database, saves;
  beforeEach(async () => {
    name = crypto.randomUUID();
    oldTab = await storeVersion1(name, { ...tables, bookmarks: cloud.bookmarks, outbox: cloud.outbox });
    [database, saves] = [databaseNamed(name), new Saves(name)];
  });
  afterEach(() => localStorage.removeItem(database.syncKey));

  it('opens whole, beside a tab that still has it open', async () => {
    const { runs, faults } = await saves.openRuns(numberNexus, await saves.placeToResume(numberNexus));
    expect([runs[0].data.id, runs[0].data.log.length, faults]).to.eql(['going-on', 12, []]);
    expect(await saves.readSettings(numberNexus.tag)).to.eql({ muted: true });
    expect(await saves.best(numberNexus.tag, runs[0].data.origin.setup)).to.equal(4080);
    await upgradeAll(database);
    expect((await new RewardStore([manifest], name).summary()).spent).to.equal(10);
    expect(currentLevels(await new CustomLevelStore(name).read('pixel-bazooka'))).to.eql([tables.levels[0]]);
    const left = ['heads', 'links', 'results', 'purchases', 'erasures', 'outbox'].map((table) =>
      oldTab.table(table).count(),
    );
    expect(await Promise.all(left)).to.eql([0, 0, 0, 0, 0, 0]);
  });

  it('takes up a move that such a tab makes after the upgrade', async () => {
    await upgradeAll(database);
    const head = tables.heads.find(({ id }) => id === 'going-on');
    const entry = [head.tick, 'input', { type: 'shuffle' }];
    const digest = linkDigest(head.digest, entry);
    await oldTab.table('links').put({ run: head.id, parent: head.digest, digest, entry });
    await oldTab.table('heads').put({ ...head, digest });
    const { runs } = await saves.openRuns(numberNexus, ENDLESS);
    expect(
      runs.filter(({ data }) => data.id === head.id).map(({ data }) => [data.log.length, data.log.at(-1)]),
    ).to.eql([[13, entry]]);
  });

  it('keeps a record that cannot be read where it is', async () => {
    const damaged = { ...tables.results[0], id: 'damaged/end', report: null };
    await oldTab.table('results').put(damaged);
    await upgradeAll(database);
    expect(await oldTab.table('results').toArray()).to.eql([damaged]);
  });

  it('stays part of its account, sends what it had queued, and never its tombstones', async () => {
    localStorage.setItem(database.syncKey, 'on');
    const outbox = new Outbox(name);
    expect((await outbox.checkpointOf({ account: 'ada', device: 'phone' })).joining).to.equal(false);
    const queued = await outbox.peek('records', 100);
    expect(queued.flatMap(({ rows }) => rows)).to.deep.include(tables.levels[0]);
    expect([tables.erasures.length, await outbox.isEmpty(['deletions'])]).to.eql([1, true]);
  });
});

it('the leaderboards’ answers of version 1 open', async () => {
  const [answer] = cloud.answers;
  const released = new Dexie('pocket-arcade-answers');
  released.version(1).stores({ answers: '[account+result], account' });
  await released.table('answers').put(answer);
  released.close();
  expect(await new SubmissionStore().refusals(answer.account)).to.eql([answer]);
});
