import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { type Engine, ENGINES, PEER_KEYS, type PeerKey, PEERS } from './engines.ts';
import type { Lab } from './lab.ts';
import type { Plan } from './plan.ts';
import { median, type Row } from './report.ts';
import { Rounds } from './rounds.ts';
import { callbackTime, trace } from './trace.ts';
import { PORTRAIT } from './visit.ts';
import { allocated, probed, setDraws } from './watch.ts';

/** Our batch may take these shares of a peer's time. */
const CPU_SHARES: Partial<Record<PeerKey, number>> = { pixi: 3 / 4, three: 1 / 4, little: 1 / 4 };

interface Swarm {
  sprites: number;
  /** Frames to let pass first, so that the code is optimised. */
  warmUp: number;
  rounds: number;
}

/** Measures every engine's bare scene, with draw calls stubbed out, and gives the results of each by round. */
async function race<T>(
  lab: Lab,
  swarm: Swarm,
  measure: (page: Page) => Promise<T>,
): Promise<Record<Engine, T[]>> {
  const visit = (engine: Engine): Promise<T> =>
    probed(lab, PORTRAIT, async (context) => {
      await context.addInitScript(`probe.setDraws('counted')`);
      const page = await context.newPage();
      await page.goto(await lab.sceneUrl(engine, swarm.sprites));
      await page.waitForFunction(`probe.frames >= ${swarm.warmUp}`, undefined, { polling: 100 });
      return measure(page);
    });
  const rounds = new Rounds();
  const results = ENGINES.map((engine) => [engine, rounds.enter(() => visit(engine))]);
  await rounds.run(swarm.rounds);
  return Object.fromEntries(results);
}

const beside = (
  measure: string,
  unit: string,
  figure: (engine: Engine) => number,
  shares: typeof CPU_SHARES = {},
): Row[] =>
  PEER_KEYS.map((key) => ({
    measure,
    unit,
    ours: figure('ours'),
    peer: { name: PEERS[key], value: figure(key) },
    atMost: shares[key] && shares[key] * figure(key),
  }));

async function batch(lab: Lab): Promise<Row[]> {
  const results = await race(lab, { sprites: 20_000, warmUp: 60, rounds: 5 }, async (page) => {
    await setDraws(page, 'dropped');
    const cpu = callbackTime(await trace(page, () => sleep(1000)));
    const session = await page.context().newCDPSession(page);
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    return { cpu, heap: (usedSize + backingStorageSize) / 1e6 };
  });
  const medianOf = (key: 'cpu' | 'heap') => (engine: Engine) =>
    median(results[engine].map((result) => result[key]));
  return [
    ...beside('CPU a frame at 20,000 sprites', 'ms', medianOf('cpu'), CPU_SHARES),
    ...beside('Heap at 20,000 sprites', 'MB', medianOf('heap')),
  ];
}

async function garbage(lab: Lab): Promise<Row[]> {
  const results = await race(lab, { sprites: 1000, warmUp: 180, rounds: 1 }, (page) => allocated(page, 2000));
  return beside('Allocated a frame at 1,000 sprites', 'kB', (engine) => results[engine][0]);
}

export async function sprites({ lab, wants, print }: Plan): Promise<void> {
  if (wants('renderer', 'batch')) await print('renderer', () => batch(lab));
  if (wants('renderer', 'allocation')) await print('renderer', () => garbage(lab));
}
