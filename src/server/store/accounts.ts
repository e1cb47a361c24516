import type { Account, Device } from '../../progress/protocol.ts';
import type { Engine, Fact, Facts } from './engine.ts';
import { openProgress } from './progress.ts';
import { accountGone, type Accounts } from './store.ts';

export async function accountIn(facts: Facts, id: string | undefined): Promise<Account | undefined> {
  const [fact] = id === undefined ? [] : await facts.get('account', [id]);
  return fact && { id: fact.key, nickname: JSON.parse(fact.text) as string };
}

/** Checks afterwards, so that either this or a deletion under way sees the fact and removes it. */
export async function addOwned(facts: Facts, fact: Fact): Promise<boolean> {
  const added = await facts.add(fact);
  if (await accountIn(facts, fact.owner)) return added;
  if (added) await facts.take(fact.kind, fact.key);
  throw accountGone();
}

const deviceIn = ({ text }: Fact): Device => JSON.parse(text) as Device;

export const accountsOn = ({ facts, shelves }: Engine): Accounts => ({
  async create({ id, nickname }) {
    await openProgress(shelves, id);
    if (!(await facts.add({ kind: 'account', key: id, owner: id, text: JSON.stringify(nickname) })))
      throw new Error(`There is already an account ${id}.`);
  },

  get: (id) => accountIn(facts, id),

  async rename(id, nickname) {
    if (!(await facts.rewrite('account', id, JSON.stringify(nickname)))) throw accountGone();
  },

  async addDevice(owner, device, key) {
    if (!(await addOwned(facts, { kind: 'device', key, owner, text: JSON.stringify(device) })))
      throw new Error('Another device has that secret.');
  },

  async findDevice(key) {
    const [fact] = await facts.get('device', [key]);
    const account = await accountIn(facts, fact?.owner);
    return account && { account, device: deviceIn(fact) };
  },

  devices: async (owner) =>
    (await facts.list('device', owner)).map(deviceIn).toSorted((a, b) => a.created - b.created),

  async removeDevice(owner, id) {
    const fact = (await facts.list('device', owner)).find((one) => deviceIn(one).id === id);
    return !!fact && !!(await facts.take('device', fact.key));
  },

  async setCode(kind, owner, key, expires) {
    // The old one goes last, so a crash never leaves an account without a recovery code.
    const earlier = await facts.list(kind, owner);
    if (!(await addOwned(facts, { kind, key, owner, text: '', expires }))) return false;
    await Promise.all(earlier.map((fact) => facts.take(kind, fact.key)));
    return true;
  },

  async redeemCode(kind, key) {
    const fact = kind === 'join' ? await facts.take(kind, key) : (await facts.get(kind, [key])).at(0);
    return accountIn(facts, fact?.owner);
  },
});
