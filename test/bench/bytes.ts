import { nameOf } from '../support/all-games.ts';
import { PEERS, type PeerKey } from './engines.ts';
import type { Environment } from './environment.ts';
import type { Plan } from './plan.ts';
import { type Peer, type Row, sum } from './report.ts';
import type { BenchedGame } from './game-bench.ts';
import { loadEngine, loadGame, loadGameAndStorage } from './visit.ts';

const INSTALL_ART = /^(icons|screenshots)\//;

async function offlineApp({ browser, site }: Environment, peer: Peer): Promise<Row[]> {
  const page = await browser.newPage();
  site.sent.length = 0;
  await page.goto(site.url);
  await page.evaluate('navigator.serviceWorker.ready.then(() => {})');
  await page.close();
  const sizes = new Map(
    site.sent.filter(({ path }) => !INSTALL_ART.test(path)).map(({ path, bytes }) => [path, bytes]),
  );
  const ours = sum([...sizes.values()]) / 1000;
  return [{ measure: 'The whole offline app, gzip', ours, unit: 'kB', atMost: 480, peer }];
}

async function embed(env: Environment, { tag, targets }: BenchedGame, peer: Peer): Promise<Row[]> {
  const { kilobytes, requests } = await loadGame(env, tag, 'embed', { storage: 'off' });
  const saving = await loadGameAndStorage(env, tag);
  return [
    { measure: 'Fetched until `ready`, gzip', ours: kilobytes, unit: 'kB', atMost: targets.kilobytes, peer },
    { measure: 'Requests until `ready`', ours: requests },
    { measure: 'Added by storage (Dexie), gzip', ours: saving.kilobytes - kilobytes, unit: 'kB', atMost: 40 },
  ];
}

async function expansion(env: Environment, { tag, mode }: BenchedGame): Promise<Row[]> {
  const plain = await loadGame(env, tag, 'embed', { storage: 'off' });
  const { kilobytes, requests } = await loadGame(env, tag, 'embed', { storage: 'off', mode: mode! });
  return [
    { measure: 'Added by the mode until `ready`, gzip', ours: kilobytes - plain.kilobytes, unit: 'kB' },
    { measure: 'Requests until `ready`', ours: requests },
  ];
}

export async function bytes({ env, games, expansions, wants, print }: Plan): Promise<void> {
  const known: Partial<Record<PeerKey, number>> = {};
  const sizeOf = async (key: PeerKey): Promise<Peer> => ({
    name: PEERS[key],
    value: (known[key] ??= (await loadEngine(env, key)).kilobytes),
  });
  if (wants('hub home', 'bytes'))
    await print('hub home', async () => offlineApp(env, await sizeOf('phaser3')));
  for (const subject of games) {
    const name = `${subject.tag} embed`;
    if (wants(name, 'bytes')) await print(name, async () => embed(env, subject, await sizeOf('pixi')));
  }
  for (const subject of expansions) {
    const name = `${nameOf(subject)} embed`;
    if (wants(name, 'bytes')) await print(name, () => expansion(env, subject));
  }
}
