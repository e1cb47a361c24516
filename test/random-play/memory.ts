import { countLiveData, type LiveData, takeHeapSnapshot } from './heap.ts';
import type { GamePage } from './page.ts';
import { openDialog, restart, setProperties, visitDialogs } from './steps.ts';

export const MEASURES = ['objects', 'bytes', 'nodes', 'listeners'] as const;

export type Measure = (typeof MEASURES)[number];
export type Memory = LiveData & Record<Measure, number>;
export type Allowance = Record<Measure, number>;

const DEFAULT_SETUP = { mode: undefined, level: undefined, size: undefined, puzzle: undefined };

/**
 * What the page holds with the same new run paused each time. It leaves `seed` set and `autoplay` off.
 * The music must be off, since a track that is fading out holds its notes for some seconds.
 */
export async function measureMemory(gamePage: GamePage): Promise<Memory> {
  const { cdp, page } = gamePage;
  // Without autoplay the Play button always appears. With it, timing decides whether its template is made.
  await setProperties(gamePage, { ...DEFAULT_SETUP, seed: 'memory', autoplay: false });
  await restart(gamePage);
  // A closed dialog refers to the last run that it showed.
  await visitDialogs(gamePage);
  await openDialog(gamePage, 'Pause');
  // A toast goes away by a timer.
  await page.locator(':popover-open').waitFor({ state: 'detached' });
  await page.evaluate('(async () => { while (isSounding()) await new Promise(requestAnimationFrame); })()');
  await waitForIdleStorage(gamePage);
  // One collection can release objects that only the next one frees.
  await cdp.send('HeapProfiler.collectGarbage');
  const data = countLiveData(await takeHeapSnapshot(cdp));
  const { nodes, jsEventListeners: listeners } = await cdp.send('Memory.getDOMCounters');
  return { ...data, nodes, listeners };
}

/** A transaction under way holds listeners and promises, and its end can start another, as a save starts a recount. */
const waitForIdleStorage = ({ page }: GamePage): Promise<unknown> =>
  page.evaluate(`(async () => {
    const { transaction } = IDBDatabase.prototype;
    const event = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
    let busy = true;
    IDBDatabase.prototype.transaction = function (...args) {
      busy = true;
      return transaction.apply(this, args);
    };
    while (busy) {
      busy = false;
      for (const { name } of await indexedDB.databases()) {
        const database = (await event(indexedDB.open(name), 'success')).target.result;
        // A write to every store completes only after all earlier transactions.
        await event(transaction.call(database, database.objectStoreNames, 'readwrite'), 'complete');
        database.close();
      }
      await new Promise(requestAnimationFrame);
    }
    IDBDatabase.prototype.transaction = transaction;
  })()`);

function largestGrowth(before: Memory, after: Memory): string {
  return [...after.bytesByKind]
    .map(([kind, bytes]) => ({ kind, gain: bytes - (before.bytesByKind.get(kind) ?? 0) }))
    .sort((a, b) => b.gain - a.gain)
    .slice(0, 5)
    .map(({ kind, gain }) => `${kind} +${gain}`)
    .join(', ');
}

/**
 * A message for each measure that grew by more than its allowance between every measurement and the next.
 * A leak does that. What is made once, such as a template or a module that loads late, does not.
 */
export function findLeaks(series: Memory[], allowance: Allowance): Partial<Record<Measure, string>> {
  const keepsGrowing = (measure: Measure): boolean =>
    series.slice(1).every((memory, index) => memory[measure] - series[index][measure] > allowance[measure]);
  const describe = (measure: Measure): string =>
    `The ${measure} keep growing: ${formatSeries(series, measure)}. ` +
    `Largest gains in bytes: ${largestGrowth(series[0], series.at(-1)!)}.`;
  return Object.fromEntries(MEASURES.filter(keepsGrowing).map((measure) => [measure, describe(measure)]));
}

export const formatSeries = (series: Memory[], measure: Measure): string =>
  series.map((memory) => memory[measure]).join(' → ');
