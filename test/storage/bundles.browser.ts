import { expect } from '@open-wc/testing';
import { exchange, PAGE } from '../../src/hub/cloud/exchange.ts';
import { restore } from '../../src/progress/erasing.ts';
import { mergeArchives } from '../../src/progress/reconcile.ts';
import { FEWEST_TO_BUNDLE } from '../../src/storage/bundles.ts';
import { databaseNamed, linksIn } from '../../src/storage/database.ts';
import { Ledger } from '../../src/storage/ledger.ts';
import { Outbox } from '../../src/storage/outbox.ts';
import { Vault } from '../../src/storage/vault.ts';
import released from '../fixtures/bundle-1.json';
import { sorted, veteran } from '../progress/archives.ts';

describe('a large import', () => {
  const archive = veteran(5, FEWEST_TO_BUNDLE / 5);
  const textOf = (parts) => JSON.stringify(sorted(mergeArchives(...parts)));
  let name, vault;
  const rowCount = () => databaseNamed(name).links.count();
  beforeEach(async () => {
    name = crypto.randomUUID();
    vault = new Vault(name);
    await vault.update((stored) => restore(stored, archive));
  });

  it('takes few rows, reads back whole, and adds nothing the second time', async () => {
    await vault.update((stored) => restore(stored, archive));
    await vault.receive(archive);
    expect(await rowCount()).to.equal(15);
    expect(textOf([await vault.read()])).to.equal(textOf([archive]));
    expect(JSON.parse(await new Ledger(name).replayOf('run3')).log).to.have.length(400);
  });

  it('is sent link by link, in pages of the usual size', async () => {
    const pages = [];
    const send = async ({ changes }) => ({ cursor: `${pages.push(changes)}`, changes: {}, more: false });
    await exchange(new Outbox(name), { device: 'phone', send, received() {} });
    expect(textOf(pages)).to.equal(textOf([archive]));
    expect(Math.max(...pages.map((page) => Object.values(page).flat().length))).to.be.at.most(PAGE.records);
  });

  it('loses the bundles of a run that is erased, and no others', async () => {
    const erasure = mergeArchives({ erasures: [{ run: 'run1' }] });
    await vault.receive(erasure);
    expect(await rowCount()).to.equal(12);
    expect(textOf([await vault.read()])).to.equal(textOf([archive, erasure]));
  });
});

it('a link that is dressed as a bundle stays a link', () => {
  const dressed = { ...released, parent: '' };
  expect(linksIn([dressed])).to.eql([dressed]);
});

it('a bundle of version 1 opens', () => {
  expect(linksIn([released]).map(({ entry }) => entry)).to.eql([[0, 'input', 1], [1, 'input', 1], undefined]);
});
