import { type Engine, ENGINES, PEER_KEYS, type PeerKey, PEERS } from './engines.ts';
import { addHomeVisits } from './home.ts';
import type { Plan } from './plan.ts';
import { median, type Peer, type Row } from './report.ts';
import { Rounds } from './rounds.ts';
import { type Load, loadEngine, loadGame } from './visit.ts';

const ROUNDS = 7;
/** To save time, a page that neither has a target nor sets one loads in every second round. */
const SELDOM = 2;
const SETS_TARGETS: Engine[] = ['phaser3'];
const HUB_SHARE = 1 / 3;

const medianOf = (loads: Load[], key: keyof Load = 'milliseconds'): number =>
  median(loads.map((load) => load[key]));

/** Each round loads every chosen page once, and the peers that their targets come from. */
export async function coldLoads({ env, games, wants, print }: Plan): Promise<void> {
  const rounds = new Rounds();
  const tables = new Map<string, () => Row[]>();
  const engines: Partial<Record<Engine, Load[]>> = {};
  const enter = (engine: Engine): Load[] =>
    (engines[engine] ??= rounds.add(
      () => loadEngine(env, engine),
      SETS_TARGETS.includes(engine) ? 1 : SELDOM,
    ));
  const peer = (key: PeerKey, figure?: keyof Load): Peer => ({
    name: PEERS[key],
    value: medianOf(enter(key), figure),
  });
  const beside = (measure: string, ours: number, key: PeerKey, share?: number): Row => ({
    measure,
    ours,
    unit: 'ms',
    peer: peer(key),
    atMost: share && share * peer(key).value,
  });

  if (wants('renderer', 'load')) {
    ENGINES.forEach(enter);
    const ours = enter('ours');
    const size = (key: PeerKey): Row => ({
      measure: 'A bare scene, gzip',
      ours: medianOf(ours, 'kilobytes'),
      unit: 'kB',
      peer: peer(key, 'kilobytes'),
    });
    tables.set('renderer', () => [
      ...PEER_KEYS.map(size),
      ...PEER_KEYS.map((key) => beside('Cold load of a bare scene', medianOf(ours), key)),
    ]);
  }
  if (wants('hub home', 'load')) {
    enter('phaser3');
    const rows = addHomeVisits(env, rounds);
    tables.set('hub home', () => rows((measure, ours) => beside(measure, ours, 'phaser3', HUB_SHARE)));
  }
  for (const { tag, targets } of games) {
    if (wants(`${tag} embed`, 'load')) {
      const shares = Object.entries(targets.coldLoad) as [PeerKey, number][];
      for (const [key] of shares) enter(key);
      const loads = rounds.add(() => loadGame(env, tag, 'embed', { storage: 'off' }));
      tables.set(`${tag} embed`, () =>
        shares.map(([key, share]) => beside('Cold load to `ready`', medianOf(loads), key, share)),
      );
    }
  }
  let ran: Promise<void> | undefined;
  for (const [subject, rows] of tables) await print(subject, () => (ran ??= rounds.run(ROUNDS)).then(rows));
}
