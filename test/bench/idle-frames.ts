import { setTimeout as sleep } from 'node:timers/promises';
import { type Game, start } from '../support/game.ts';
import type { Row } from './report.ts';
import type { Scene } from './scene.ts';
import { isRealTime, type BenchedGame } from './game-bench.ts';
import { count } from './draw-counts.ts';

/** The longest that the last move's effects may take to play out. */
const SETTLE = 3000;
const QUIET_MS = 300;

// A driven browser never hides a tab. Here frames stay on offer, so the game has to decline them itself.
const setHidden = (hidden: boolean): string => `
  Object.defineProperties(document, {
    hidden: { value: ${hidden}, configurable: true },
    visibilityState: { value: '${hidden ? 'hidden' : 'visible'}', configurable: true },
  });
  document.dispatchEvent(new Event('visibilitychange'))`;

export async function idleFrames({ page, game }: Scene, subject: BenchedGame): Promise<Row[]> {
  const rows: Row[] = [];
  const framesIn = async (duration: number): Promise<number> => {
    const { frames, requests } = await count(page, () => sleep(duration));
    return Math.max(frames, requests);
  };
  const measure = async (when: string): Promise<void> => {
    for (let waited = 0; waited < SETTLE && (await framesIn(QUIET_MS)) > 0;) waited += QUIET_MS;
    rows.push({ measure: `Frames in 1 s, ${when}`, ours: await framesIn(1000), atMost: 0 });
  };
  const resume = (): Promise<void> => start(game).then(() => sleep(QUIET_MS));

  if (!isRealTime(subject)) await measure('settled');
  await game.evaluate((element: Game) => element.pause());
  await measure('paused');
  await resume();
  await page.evaluate(setHidden(true));
  await measure('hidden');
  await page.evaluate(setHidden(false));
  await resume();
  await game.evaluate((element) => element.style.setProperty('translate', '-200vw'));
  await measure('off-screen');
  return rows;
}
