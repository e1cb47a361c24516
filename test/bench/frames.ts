import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { statusOf } from '../support/game.ts';
import { type Lab, SLOWDOWN } from './lab.ts';
import type { Plan } from './plan.ts';
import { median, percentile, type Row, sum } from './report.ts';
import { rest } from './rest.ts';
import { openScene, type Scene } from './scene.ts';
import { isRealTime, type Subject } from './subject.ts';
import { tasksByFrame, trace } from './trace.ts';
import { PLACES, VISITOR } from './visit.ts';
import { allocated, count, probed, setDraws } from './watch.ts';

/** The busiest scene comes late in play, when the lazy chunks have arrived and the frame's code is compiled. */
const WARM_UP = { start: 0, busiest: 4000 };
const TRACE = 6000;
const SAMPLE = 3000;
/** Code boxes its numbers until it is optimised, and that takes this long in play. */
const OPTIMISED = 18_000;
const GROUPS = ['cpu', 'draws', 'rate', 'allocation', 'rest'];

async function mainThread({ page, play }: Scene, { targets }: Subject): Promise<Row[]> {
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
      measure: `Main thread a frame, 95th percentile, ${slowed}`,
      ours: percentile(times, 0.95),
      unit: 'ms',
      atMost: targets.frameTime,
    },
    { measure: `Longest task, ${slowed}`, ours: Math.max(...frames.flat()), unit: 'ms', atMost: 50 },
  ];
}

async function allocation({ page, game, began }: Scene): Promise<Row> {
  await sleep(Math.max(SAMPLE, began + OPTIMISED - performance.now()));
  const ours = await allocated(page, SAMPLE);
  const status = await statusOf(game);
  if (status !== 'playing') throw new Error(`The game is ${status}, which is not steady play.`);
  return { measure: 'Allocated a frame in steady play', ours, unit: 'kB', atMost: 2 };
}

const quadRate = (lab: Lab): Promise<number> =>
  probed(lab, VISITOR, async (context) => {
    lab.site.files.set('quad.html', readFileSync(new URL('quad.html', import.meta.url), 'utf8'));
    const page = await context.newPage();
    await page.goto(`${lab.site.url}quad.html`);
    await sleep(500);
    return (await count(page, () => sleep(SAMPLE))).rate;
  });

/** Takes the chosen groups of rows from one scene in turn. `quad` is the frame rate to compare with. */
async function measure(scene: Scene, subject: Subject, groups: string[], quad: number): Promise<Row[]> {
  const { page, play } = scene;
  const rows = groups.includes('cpu') ? await mainThread(scene, subject) : [];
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
  if (groups.includes('allocation')) rows.push(await allocation(scene));
  if (groups.includes('rest')) rows.push(...(await rest(scene, subject)));
  return rows;
}

/** Opens each game four times: as an embed and in the hub, at its start and at its busiest. */
export async function frames({ lab, subjects, seed, wants, print }: Plan): Promise<void> {
  for (const subject of subjects) {
    let quad = 0;
    for (const place of PLACES) {
      for (const moment of ['start', 'busiest'] as const) {
        const name = `${subject.tag} ${place} ${moment}`;
        // A start is not yet steady play, and a logic game has none: it draws only in answer to a move.
        const isSteady = moment === 'busiest' && isRealTime(subject);
        const groups = GROUPS.filter((group) => (isSteady || group !== 'allocation') && wants(name, group));
        if (groups.length === 0) continue;
        await print(name, async () => {
          if (groups.includes('rate')) quad ||= await quadRate(lab);
          const script = subject[moment](seed);
          return probed(lab, VISITOR, async (context) => {
            const scene = await openScene(lab, context, subject.tag, place, script);
            await setDraws(scene.page, 'counted');
            await scene.play(WARM_UP[moment]);
            return measure(scene, subject, groups, quad);
          });
        });
      }
    }
  }
}
