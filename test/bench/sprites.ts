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

const ROUNDS = 5;

interface Swarm {
  sprites: number;
  /** Frames to let pass first, so that the code is optimised. */
  warmUp: number;
}

/** A loop over every sprite is optimised within two seconds. Code that runs once a frame takes far longer. */
const CROWD: Swarm = { sprites: 20_000, warmUp: 150 };
const HANDFUL: Swarm = { sprites: 1000, warmUp: 1000 };

/** Measures an engine's bare scene, with draw calls stubbed out. */
const visit = <T>(lab: Lab, engine: Engine, swarm: Swarm, measure: (page: Page) => Promise<T>): Promise<T> =>
  probed(lab, PORTRAIT, async (context) => {
    await context.addInitScript(`probe.setDraws('counted')`);
    const page = await context.newPage();
    await page.goto(await lab.sceneUrl(engine, swarm.sprites));
    await page.waitForFunction(`probe.frames >= ${swarm.warmUp}`, undefined, {
      polling: 100,
      timeout: 300_000,
    });
    return measure(page);
  });

/** `figures` are in the order of `ENGINES`: the peers, then ours. */
const beside = (measure: string, unit: string, figures: number[], shares: typeof CPU_SHARES = {}): Row[] =>
  PEER_KEYS.map((key, index) => ({
    measure,
    unit,
    ours: figures.at(-1)!,
    peer: { name: PEERS[key], value: figures[index] },
    atMost: shares[key] && shares[key] * figures[index],
  }));

async function costOf(page: Page): Promise<{ cpu: number; heap: number }> {
  await setDraws(page, 'dropped');
  const cpu = callbackTime(await trace(page, () => sleep(1000)));
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return { cpu, heap: (usedSize + backingStorageSize) / 1e6 };
}

async function batch(lab: Lab): Promise<Row[]> {
  const rounds = new Rounds();
  const costs = ENGINES.map((engine) => rounds.enter(() => visit(lab, engine, CROWD, costOf)));
  await rounds.run(ROUNDS);
  const medians = (key: 'cpu' | 'heap'): number[] => costs.map((all) => median(all.map((cost) => cost[key])));
  return [
    ...beside('CPU a frame at 20,000 sprites', 'ms', medians('cpu'), CPU_SHARES),
    ...beside('Heap at 20,000 sprites', 'MB', medians('heap')),
  ];
}

/** Bytes do not depend on how busy the machine is, so the scenes run all at once. */
async function garbage(lab: Lab): Promise<Row[]> {
  const visits = ENGINES.map((engine) => visit(lab, engine, HANDFUL, (page) => allocated(page, 3000)));
  return beside('Allocated a frame at 1,000 sprites', 'kB', await Promise.all(visits));
}

export async function sprites({ lab, wants, print }: Plan): Promise<void> {
  if (wants('renderer', 'batch')) await print('renderer', () => batch(lab));
  if (wants('renderer', 'allocation')) await print('renderer', () => garbage(lab));
}
