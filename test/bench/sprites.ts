import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { type Engine, ENGINES, PEER_KEYS, type PeerKey, PEERS } from './engines.ts';
import type { Environment } from './environment.ts';
import type { Plan } from './plan.ts';
import { median, type Row } from './report.ts';
import { Rounds } from './rounds.ts';
import { callbackTime, trace } from './trace.ts';
import { PORTRAIT } from './visit.ts';
import { withProbe, setDraws } from './draw-counts.ts';

/** Our batch may take these shares of a peer's time. */
const CPU_SHARES: Partial<Record<PeerKey, number>> = { three: 1 / 2, little: 1 / 2 };

const ROUNDS = 5;
const SPRITES = 20_000;
const WARM_UP_FRAMES = 150;

/** Measures an engine's bare scene, with draw calls stubbed out. */
const visit = <T>(env: Environment, engine: Engine, measure: (page: Page) => Promise<T>): Promise<T> =>
  withProbe(env, PORTRAIT, async (context) => {
    await context.addInitScript(`probe.setDraws('counted')`);
    const page = await context.newPage();
    await page.goto(await env.sceneUrl(engine, SPRITES));
    await page.waitForFunction(`probe.frames >= ${WARM_UP_FRAMES}`, undefined, {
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

async function batch(env: Environment): Promise<Row[]> {
  const rounds = new Rounds();
  const costs = ENGINES.map((engine) => rounds.add(() => visit(env, engine, costOf)));
  await rounds.run(ROUNDS);
  const medians = (key: 'cpu' | 'heap'): number[] => costs.map((all) => median(all.map((cost) => cost[key])));
  return [
    ...beside('CPU a frame at 20,000 sprites', 'ms', medians('cpu'), CPU_SHARES),
    ...beside('Heap at 20,000 sprites', 'MB', medians('heap')),
  ];
}

export async function sprites({ env, wants, print }: Plan): Promise<void> {
  if (wants('renderer', 'batch')) await print('renderer', () => batch(env));
}
