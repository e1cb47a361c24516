import { expect } from '@open-wc/testing';
import { Dexie } from 'dexie';
import { numberNexus } from '../../src/games/number-nexus/definition.ts';
import { currentLevels } from '../../src/progress/revisions.ts';
import { Answers } from '../../src/storage/answers.ts';
import { Ledger } from '../../src/storage/ledger.ts';
import { Library } from '../../src/storage/library.ts';
import { Outbox } from '../../src/storage/outbox.ts';
import { Saves } from '../../src/storage/saves.ts';
import cloud from '../fixtures/cloud-1.json';
import tables from '../fixtures/database-1.json';

it('a database of version 1 opens whole', async () => {
  const name = crypto.randomUUID();
  const released = new Dexie(`pocket-arcade/${name}`);
  released.version(1).stores({
    bookmarks: 'device',
    erasures: 'run',
    heads: '[id+digest], order, openSlot, [track+order], [slot+report.score]',
    levels: 'id, game',
    links: '[run+digest]',
    outbox: '++sequence',
    purchases: 'id',
    results: 'id, [game+date]',
    settings: '[scope+key]',
  });
  const { bookmarks, outbox } = cloud;
  for (const [table, rows] of Object.entries({ ...tables, bookmarks, outbox }))
    await released.table(table).bulkAdd(rows);
  released.close();

  const saves = new Saves(name);
  const { origin, report } = await saves.latest(numberNexus);
  const { runs, faults } = await saves.openRuns(numberNexus, origin.setup);
  expect([runs[0].data.id, runs[0].data.log.length, faults]).to.eql(['going-on', 12, []]);
  expect(runs[0].report()).to.eql(report);
  expect(await saves.readSettings(numberNexus.tag)).to.eql({ muted: true });
  expect(await saves.best(numberNexus.tag, origin.setup)).to.equal(4080);
  expect(await new Ledger(name).read()).to.eql({ results: tables.results, purchases: tables.purchases });
  expect(currentLevels(await new Library(name).read('pixel-bazooka'))).to.eql([tables.levels[0]]);
  expect(await new Outbox(name).bookmarkOf('phone')).to.eql(bookmarks[0]);
  expect(await new Outbox(name).peek(9)).to.eql([{ sequence: 7, table: 'levels', row: tables.levels[0] }]);
});

it('the leaderboards’ answers of version 1 open', async () => {
  const [answer] = cloud.answers;
  const released = new Dexie('pocket-arcade-answers');
  released.version(1).stores({ answers: '[account+result], account' });
  await released.table('answers').put(answer);
  released.close();
  expect([...(await new Answers().read(answer.account))]).to.eql([[answer.result, answer]]);
});
