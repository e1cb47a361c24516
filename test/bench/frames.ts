import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { nameOf } from '../support/all-games.ts';
import { type Environment, SLOWDOWN, slowDown } from './environment.ts';
import type { Plan } from './plan.ts';
import { median, percentile, type Row } from './report.ts';
import { idleFrames } from './idle-frames.ts';
import { openScene, type Scene } from './scene.ts';
import type { BenchedGame } from './game-bench.ts';
import { frameTimes, longestTask, since, trace } from './trace.ts';
import { PLACES, ready, VISITOR } from './visit.ts';
import { count, withProbe, setDraws } from './draw-counts.ts';

/** The busiest scene comes late in play, when the lazy chunks have arrived and the frame's code is compiled. */
const WARM_UP = { start: 0, busiest: 4000 };
const TRACE = 6000;
const SAMPLE = 3000;
const FRAME_MS = 16.7;
const LONGEST_TASK_MS = 50;
const SLOWED = `CPU slowed ${SLOWDOWN}×`;
const GROUPS = ['cpu', 'draws', 'rate', 'rest'];

/** From `ready` through the first moves: the lazy code arrives, storage opens and the first sound plays. */
async function firstSound(page: Page, tag: string, open: () => Promise<Scene>): Promise<Row[]> {
  await page.addInitScript(`${ready(tag)}.then(() => console.timeStamp('ready')); probe.setDraws('dropped')`);
  await slowDown(page);
  const events = await trace(page, async () => (await open()).play(SAMPLE));
  const ours = longestTask(since('ready', events));
  return [
    { measure: `Longest task as play and sound start, ${SLOWED}`, ours, unit: 'ms', atMost: LONGEST_TASK_MS },
  ];
}

async function mainThread({ page, play }: Scene): Promise<Row[]> {
  await setDraws(page, 'dropped');
  const speedUp = await slowDown(page);
  const events = await trace(page, () => play(TRACE));
  await speedUp();
  const times = frameTimes(events);
  return [
    { measure: `Main thread a frame, median, ${SLOWED}`, ours: median(times), unit: 'ms' },
    {
      measure: `Main thread a frame, 99th percentile, ${SLOWED}`,
      ours: percentile(times, 0.99),
      unit: 'ms',
      atMost: FRAME_MS,
    },
    { measure: `Longest task, ${SLOWED}`, ours: longestTask(events), unit: 'ms', atMost: LONGEST_TASK_MS },
  ];
}

const quadRate = (env: Environment): Promise<number> =>
  withProbe(env, VISITOR, async (context) => {
    env.site.files.set('quad.html', readFileSync(new URL('quad.html', import.meta.url), 'utf8'));
    const page = await context.newPage();
    await page.goto(`${env.site.url}quad.html`);
    await sleep(500);
    return (await count(page, () => sleep(SAMPLE))).rate;
  });

/** Takes the chosen groups of rows from one scene in turn. `quad` is the frame rate to compare with. */
async function measure(scene: Scene, subject: BenchedGame, groups: string[], quad: number): Promise<Row[]> {
  const { page, play } = scene;
  const rows = groups.includes('cpu') ? await mainThread(scene) : [];
  if (groups.includes('draws') || groups.includes('rate')) {
    await setDraws(page, 'drawn');
    // A software renderer compiles each shader at its first draw.
    await play(500);
    const { mostDraws, rate } = await count(page, () => play(SAMPLE));
    if (groups.includes('draws'))
      rows.push({
        measure: 'Draw calls a frame, at most',
        ours: mostDraws,
        atMost: subject.targets.drawCalls,
      });
    const peer = { name: 'One textured quad', value: quad };
    if (groups.includes('rate'))
      rows.push({ measure: 'Frame rate', ours: rate, unit: 'fps', atLeast: 0.8 * quad, peer });
  }
  await setDraws(page, 'counted');
  if (groups.includes('rest')) rows.push(...(await idleFrames(scene, subject)));
  return rows;
}

/** Opens each game as an embed and in the hub: for its first sound, at its start and at its busiest. */
export async function frames({ env, games, expansions, seed, wants, print }: Plan): Promise<void> {
  for (const subject of [...games, ...expansions]) {
    let quad = 0;
    for (const place of PLACES) {
      if (wants(`${nameOf(subject)} ${place}`, 'sound'))
        await print(`${nameOf(subject)} ${place}`, () =>
          withProbe(env, VISITOR, async (context) => {
            const page = await context.newPage();
            return firstSound(page, subject.tag, () =>
              openScene(env, page, subject.tag, place, subject.start(seed)),
            );
          }),
        );
      for (const phase of ['start', 'busiest'] as const) {
        const name = `${nameOf(subject)} ${place} ${phase}`;
        const groups = GROUPS.filter((group) => wants(name, group));
        if (groups.length === 0) continue;
        await print(name, async () => {
          if (groups.includes('rate')) quad ||= await quadRate(env);
          const script = subject[phase](seed);
          return withProbe(env, VISITOR, async (context) => {
            const scene = await openScene(env, await context.newPage(), subject.tag, place, script);
            await setDraws(scene.page, 'counted');
            await scene.play(WARM_UP[phase]);
            return measure(scene, subject, groups, quad);
          });
        });
      }
    }
  }
}
