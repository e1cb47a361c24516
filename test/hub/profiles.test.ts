import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, test } from 'node:test';
import { inEnglish } from '../../src/core/translate.ts';
import { ROOT } from '../../scripts/project.ts';
import { nameFault, nameForFile, tidyName } from '../../src/hub/profiles/names.ts';
import { fixture } from '../support/fixtures.ts';

const [BEN, CY, REMOVED] = ['68ca08c36cfd7e15', '0533dc694c79aa14', '5ce2fe9b7f859b85'].map(
  (id) => `profile-${id}`,
);
const AVATAR = { picture: 'cat', colour: 'blue' };

/** As in a browser, its own properties are its keys. */
class FakeStorage {
  getItem(key: string): string | null {
    return this[key] ?? null;
  }
  setItem(key: string, value: string): void {
    this[key] = value;
  }
  removeItem(key: string): void {
    delete this[key];
  }
}

const store = (): Record<string, string> => JSON.parse(fixture('profiles-1.json'));
const fill = (keys: object) =>
  Object.assign(globalThis, { localStorage: Object.assign(new FakeStorage(), keys) });

fill(store());
Object.assign(globalThis, {
  sessionStorage: new FakeStorage(),
  document: { querySelector: () => null },
  addEventListener() {},
});
const { connection } = await import('../../src/hub/cloud/connection.ts');
Reflect.deleteProperty(globalThis, 'document');
Reflect.deleteProperty(globalThis, 'addEventListener');
const { readLocal: readHint } = await import('../../src/hub/state/local-values.ts');
const { addProfile, editProfile, MOST_PROFILES, removeProfile } =
  await import('../../src/hub/profiles/changes.ts');
const { reconcileDatabases } = await import('../../src/hub/profiles/databases.ts');
const { profiles } = await import('../../src/hub/profiles/profiles.ts');
const { readProfiles } = await import('../../src/hub/profiles/records.ts');

const names = () => readProfiles().map(({ name }) => name);
const databases = async () => (await indexedDB.databases()).map(({ name }) => name!).sort();
const createDatabase = (name: string) =>
  new Promise<void>((resolve) => {
    const request = indexedDB.open(name);
    request.onsuccess = () => resolve(request.result.close());
  });

beforeEach(() => {
  fill(store());
  profiles.refresh();
});

test('the profiles of version 1 open as the one chosen last, with its own local values and sign-in', () => {
  assert.deepEqual(names(), ['Ada', 'Ben', 'Cy']);
  assert.deepEqual(profiles.current, {
    storage: BEN,
    name: 'Ben',
    picture: 'panda',
    colour: 'pink',
    order: 1,
  });
  assert.deepEqual(
    [readHint('theme'), readHint('last-game'), connection.session?.token],
    ['wooden', 'arrow-escape', 'b-token'],
  );
});

test('a device from before profiles has one, which is its data', () => {
  fill(JSON.parse(fixture('local-storage-1.json')));
  assert.deepEqual(
    readProfiles().map(({ storage, name }) => [storage, name]),
    [['default', 'Player 1']],
  );
});

test('a damaged record costs a name and a picture, and no profile', () => {
  for (const damage of ['', '{"name":"Be', 'null', '[]', '7', '{"name":{},"order":"x","removed":1}']) {
    localStorage.setItem(`pocket-arcade/${BEN}:profile`, damage);
    assert.deepEqual(names(), ['Ada', 'Player 2', 'Cy'], damage);
  }
  localStorage.removeItem(`pocket-arcade/${BEN}:profile`);
  assert.equal(readProfiles()[1].storage, BEN);
});

test('an edit keeps the fields of a newer version', () => {
  const key = `pocket-arcade/${CY}:profile`;
  localStorage.setItem(key, '{"format":2,"name":"Cy","order":3,"hat":"red"}');
  assert.equal(editProfile(CY, { name: ' Cyd ', ...AVATAR }), undefined);
  assert.deepEqual(JSON.parse(localStorage[key]), {
    format: 2,
    name: 'Cyd',
    order: 3,
    hat: 'red',
    ...AVATAR,
  });
});

test('a change that cannot be made says why, and changes nothing', async (t) => {
  assert.equal(inEnglish(addProfile({ name: 'ADA', ...AVATAR })!), 'Another player has that name.');
  assert.equal(inEnglish(editProfile(REMOVED, { name: 'Di', ...AVATAR })!), 'This player has been removed.');
  t.mock.method(FakeStorage.prototype, 'setItem', () => {
    throw new DOMException('', 'SecurityError');
  });
  const blocked = 'This browser blocks storage. Nothing was changed.';
  assert.deepEqual([addProfile({ name: 'Di', ...AVATAR }), await removeProfile(CY)].map(inEnglish), [
    blocked,
    blocked,
  ]);
  assert.deepEqual({ ...localStorage }, store());
});

test('a device has room for so many profiles, in the order that they were added', () => {
  const added = Array.from({ length: MOST_PROFILES - 3 }, (_, index) => `Pupil ${index}`);
  for (const name of added) addProfile({ name, ...AVATAR });
  assert.match(inEnglish(addProfile({ name: 'Di', ...AVATAR })!), /has room for 30/);
  assert.deepEqual(names().slice(3), added);
});

test('removing the first profile takes its databases and keys only, and the last one stays', async () => {
  const others = ['pocket-arcade/an-embed', `pocket-arcade/${BEN}`];
  await Promise.all(['pocket-arcade/default', 'pocket-arcade-answers', ...others].map(createDatabase));
  assert.equal(await removeProfile('default'), undefined);
  const expected = store();
  delete expected['pocket-arcade:theme'];
  delete expected['pocket-arcade/default:sync'];
  expected['pocket-arcade/default:profile'] = '{"format":1,"removed":"done"}';
  assert.deepEqual([{ ...localStorage }, await databases()], [expected, others]);
  await removeProfile(CY);
  assert.equal(inEnglish((await removeProfile(BEN))!), 'The only player cannot be removed.');
  assert.deepEqual(names(), ['Ben']);
});

test('a load finishes removals, and lists a database whose keys are lost', async () => {
  const lost = 'profile-00000000000000ff';
  localStorage.setItem(`pocket-arcade/${CY}:profile`, '{"format":1,"removed":"begun"}');
  await Promise.all([lost, CY, REMOVED].map((storage) => createDatabase(`pocket-arcade/${storage}`)));
  await reconcileDatabases();
  assert.deepEqual(
    readProfiles().map(({ storage }) => storage),
    ['default', lost, BEN],
  );
  assert.deepEqual(
    await databases(),
    ['an-embed', lost, BEN].map((storage) => `pocket-arcade/${storage}`),
  );
});

test('a name is tidied, checked, and cut down for a file', () => {
  assert.equal(tidyName(' Zoe\u0308\n\u202E  <b>\0 '), 'Zoë <b>');
  assert.deepEqual(
    ['', '\u200B\u3164', 'x'.repeat(21), '𝒜'.repeat(20)]
      .map((name) => nameFault(name, []))
      .map((fault) => fault && inEnglish(fault)),
    ['Enter a name first.', 'Enter a name first.', 'A name has at most 20 characters.', undefined],
  );
  assert.deepEqual(['../Zoë: 2', 'मीरा', '?*'].map(nameForFile), ['zoë-2', 'मीरा', '']);
});

test('the hub opens no storage without naming the profile', () => {
  const hub = join(ROOT, 'src/hub');
  const unnamed =
    /new (Saves|Outbox|History|Library|Answers)\(\)|new Ledger\(\w+\)|databaseNamed\('|pocket-arcade\/default/;
  const files = readdirSync(hub, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.ts'),
  );
  assert.deepEqual(
    files.filter((file) => unnamed.test(readFileSync(join(hub, file), 'utf8'))),
    [],
  );
});
