// What the paste box needs of the studio.
import type { Translate } from '../../core/translate.ts';
import type { SaveClient } from '../../element/run/save-client.ts';
import type { PuzzleWorkerClient } from '../worker/client.ts';
import { TIME_LIMITS } from './checker.ts';
import { addOnce, libraryOf } from './library.ts';
import { TimedWorker } from './timed-worker.ts';

/** False also for a board that is not decided quickly. */
export async function hasSeveral(shared: PuzzleWorkerClient, text: string): Promise<boolean> {
  const puzzle = await shared.call('parse', text);
  const worker = new TimedWorker(shared);
  try {
    return (
      (await worker.run(TIME_LIMITS.quick, (client) => client.call('examine', puzzle)))?.kind === 'several'
    );
  } finally {
    worker.close();
  }
}

export async function keep(t: Translate, saves: SaveClient, tag: string, text: string): Promise<void> {
  const library = libraryOf(saves, tag);
  await library.refresh();
  await addOnce(t, library, text);
}
