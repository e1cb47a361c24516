import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Game, start } from '../support/game.ts';
import { median, type Row, sum } from './report.ts';
import { count, inScene, probedContext } from './scene.ts';
import { isRealTime, type Lab, type Subject } from './subject.ts';

const SAMPLE = 4000;
const ROUNDS = 3;
/** Time for the last move's effects to play out. */
const SETTLE = 3000;
const OPTIMISE = 15_000;

export const drawCalls = (lab: Lab, subject: Subject): Promise<Row[]> =>
  inScene(lab, subject, async ({ page, play }) => {
    const { mostDraws } = await count(page, () => play(SAMPLE));
    return [{ measure: 'Draw calls a frame, at most', ours: mostDraws, atMost: subject.targets.drawCalls }];
  });

interface HeapNode {
  callFrame: { scriptId: string; url: string };
  selfSize: number;
  children: HeapNode[];
}

/** Leaves out the probe and the bot, whose scripts no server sent. A built-in function goes with its caller. */
function sizeOf({ callFrame, selfSize, children }: HeapNode, callerCounts = true): number {
  const counts = callFrame.scriptId === '0' ? callerCounts : callFrame.url.startsWith('http');
  return (counts ? selfSize : 0) + sum(children.map((child) => sizeOf(child, counts)));
}

/** A logic game has no steady play: it draws only in answer to a move. */
export const allocation = async (lab: Lab, subject: Subject): Promise<Row[]> =>
  isRealTime(subject) ? steadyAllocation(lab, subject) : [];

const steadyAllocation = (lab: Lab, subject: Subject): Promise<Row[]> =>
  inScene(lab, subject, async ({ page }) => {
    const session = await page.context().newCDPSession(page);
    // Code boxes its numbers until it is optimised, and that takes frames, which a slow renderer would ration.
    await page.evaluate(`probe.setDraws('counted')`);
    await sleep(OPTIMISE);
    let bytes = 0;
    const { frames } = await count(page, async () => {
      await session.send('HeapProfiler.startSampling', {
        samplingInterval: 256,
        includeObjectsCollectedByMinorGC: true,
        includeObjectsCollectedByMajorGC: true,
      });
      await sleep(SAMPLE);
      bytes = sizeOf((await session.send('HeapProfiler.stopSampling')).profile.head);
    });
    return [
      { measure: 'Allocated a frame in steady play', ours: bytes / frames / 1000, unit: 'kB', atMost: 2 },
    ];
  });

async function quadRate(lab: Lab): Promise<number> {
  lab.site.files.set('quad.html', readFileSync(new URL('quad.html', import.meta.url), 'utf8'));
  const context = await probedContext(lab);
  const page = await context.newPage();
  await page.goto(`${lab.site.url}quad.html`);
  await sleep(1000);
  const { rate } = await count(page, () => sleep(SAMPLE));
  await context.close();
  return rate;
}

export async function frameRate(lab: Lab, subject: Subject): Promise<Row[]> {
  const rates = [];
  const shares = [];
  for (let round = 0; round < ROUNDS; round++) {
    const { rate } = await inScene(lab, subject, ({ page, play }) => count(page, () => play(SAMPLE)));
    rates.push(rate);
    shares.push(rate / (await quadRate(lab)));
  }
  return [
    { measure: 'Frame rate', ours: median(rates), unit: 'fps' },
    { measure: 'Frame rate against one textured quad', ours: 100 * median(shares), unit: '%', atLeast: 80 },
  ];
}

// A driven browser never hides a tab. Here frames stay on offer, so the game has to decline them itself.
const setHidden = (hidden: boolean): string => `
  Object.defineProperties(document, {
    hidden: { value: ${hidden}, configurable: true },
    visibilityState: { value: '${hidden ? 'hidden' : 'visible'}', configurable: true },
  });
  document.dispatchEvent(new Event('visibilitychange'))`;

export const rest = (lab: Lab, subject: Subject): Promise<Row[]> =>
  inScene(lab, subject, async ({ page, game, play }) => {
    const rows: Row[] = [];
    const measure = async (when: string): Promise<void> => {
      await sleep(SETTLE);
      const { frames, requests } = await count(page, () => sleep(2000));
      rows.push({ measure: `Frames in 2 s, ${when}`, ours: Math.max(frames, requests), atMost: 0 });
    };
    const resume = (): Promise<void> => start(game).then(() => play(500));

    if (!isRealTime(subject)) await measure('settled');
    await game.evaluate((element: Game) => element.pause());
    await measure('paused');
    await resume();
    await page.evaluate(setHidden(true));
    await measure('hidden');
    await page.evaluate(setHidden(false));
    await resume();
    await game.evaluate((element) => element.style.setProperty('margin-top', '500vh'));
    await page.evaluate('scrollTo(0, 0)');
    await measure('off-screen');
    return rows;
  });
