import type { Memory } from './growth.ts';
import { countLiveData, takeHeapSnapshot } from './heap.ts';
import type { GamePage } from './page.ts';
import { restart, setProperties, visitDialogs } from './steps.ts';

const DEFAULT_SETUP = { mode: undefined, level: undefined, size: undefined, puzzle: undefined };

/**
 * What the page holds with the same run each time, not started, so that no particle is in flight.
 * It leaves `seed` set and `autoplay` off.
 * The music must be off, since a track that is fading out holds its notes for some seconds.
 */
export async function measureMemory(gamePage: GamePage): Promise<Memory> {
  const { cdp, page } = gamePage;
  // Without autoplay the Play button always appears. With it, timing decides whether its template is made.
  await setProperties(gamePage, { ...DEFAULT_SETUP, seed: 'memory', autoplay: false });
  await restart(gamePage);
  // A closed dialog refers to the last run that it showed.
  await visitDialogs(gamePage);
  // A toast goes away by a timer.
  await page.locator(':popover-open').waitFor({ state: 'detached' });
  await page.evaluate('(async () => { while (isSounding()) await new Promise(requestAnimationFrame); })()');
  await waitForIdleStorage(gamePage);
  // One collection can release objects that only the next one frees.
  await cdp.send('HeapProfiler.collectGarbage');
  const data = countLiveData(await takeHeapSnapshot(cdp));
  const { nodes, jsEventListeners } = await cdp.send('Memory.getDOMCounters');
  return { ...data, nodes: new Map([['node', nodes]]), listeners: new Map([['listener', jsEventListeners]]) };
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
