import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Environment, SLOWDOWN } from './environment.ts';
import type { Plan } from './plan.ts';
import { median, percentile, type Row, sum } from './report.ts';
import { idleFrames } from './idle-frames.ts';
import { openScene, type Scene } from './scene.ts';
import type { BenchedGame } from './game-bench.ts';
import { tasksByFrame, trace } from './trace.ts';
import { PLACES, VISITOR } from './visit.ts';
import { count, withProbe, setDraws } from './draw-counts.ts';

/** The busiest scene comes late in play, when the lazy chunks have arrived and the frame's code is compiled. */
const WARM_UP = { start: 0, busiest: 4000 };
const TRACE = 6000;
const SAMPLE = 3000;
const FRAME_MS = 16.7;
const GROUPS = ['cpu', 'draws', 'rate', 'rest'];

async function mainThread({ page, play }: Scene): Promise<Row[]> {
  const session = await page.context().newCDPSession(page);
  await setDraws(page, 'dropped');
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const frames = tasksByFrame(await trace(page, () => play(TRACE)));
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  const times = frames.map(sum);
  const slowed = `CPU slowed ${SLOWDOWN}×`;
  return [
    { measure: `Main thread a frame, median, ${slowed}`, ours: median(times), unit: 'ms' },
    {
      measure: `Main thread a frame, 99th percentile, ${slowed}`,
      ours: percentile(times, 0.99),
      unit: 'ms',
      atMost: FRAME_MS,
    },
    { measure: `Longest task, ${slowed}`, ours: Math.max(...frames.flat()), unit: 'ms', atMost: 50 },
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

/** Opens each game four times: as an embed and in the hub, at its start and at its busiest. */
export async function frames({ env, games, seed, wants, print }: Plan): Promise<void> {
  for (const subject of games) {
    let quad = 0;
    for (const place of PLACES) {
      for (const phase of ['start', 'busiest'] as const) {
        const name = `${subject.tag} ${place} ${phase}`;
        const groups = GROUPS.filter((group) => wants(name, group));
        if (groups.length === 0) continue;
        await print(name, async () => {
          if (groups.includes('rate')) quad ||= await quadRate(env);
          const script = subject[phase](seed);
          return withProbe(env, VISITOR, async (context) => {
            const scene = await openScene(env, context, subject.tag, place, script);
            await setDraws(scene.page, 'counted');
            await scene.play(WARM_UP[phase]);
            return measure(scene, subject, groups, quad);
          });
        });
      }
    }
  }
}
