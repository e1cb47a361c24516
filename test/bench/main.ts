// Usage: npm run bench [-- word ...]. Each word narrows the run to a subject or a group, as in `nexus bytes`.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { basename } from 'node:path';
import { installBrowserIfMissing } from '../../scripts/browser.ts';
import { TAGS } from '../../scripts/project.ts';
import { launch } from '../support/browser.ts';
import { serve } from '../support/server.ts';
import { batchCpu } from './batch.ts';
import { mainThread, replaySpeed } from './cpu.ts';
import { allocation, drawCalls, frameRate, rest } from './frames.ts';
import { hubBytes, hubLoad } from './hub.ts';
import { embedBytes, embedLoad } from './load.ts';
import { formatRow, HEADER, type Row } from './report.ts';
import { type GameBench, type Lab, type Subject, TARGETS } from './subject.ts';

const OF_THE_HUB = { bytes: hubBytes, load: hubLoad };
const OF_A_GAME = {
  bytes: embedBytes,
  load: embedLoad,
  draws: drawCalls,
  allocation,
  cpu: mainThread,
  rate: frameRate,
  rest,
  replay: replaySpeed,
};

async function subjectOf(tag: string): Promise<Subject> {
  const { bench }: { bench: GameBench } = await import(`./games/${tag}.ts`);
  return { ...bench, tag, targets: { ...TARGETS, ...bench.targets } };
}

/** In a process of its own, so that its heap and its compiled code owe nothing to the other rows. */
async function rowsOf(file: string): Promise<Row[]> {
  const source = `import { rows } from './${file}'; console.log(JSON.stringify(await rows()));`;
  const args = ['--import=tsx', '--input-type=module', '--eval', source];
  return JSON.parse(execFileSync(process.execPath, args, { cwd: import.meta.dirname, encoding: 'utf8' }));
}

const jobs: [subject: string, group: string, measure: (lab: Lab) => Promise<Row[]>][] = [];
for (const [group, measure] of Object.entries(OF_THE_HUB)) jobs.push(['hub', group, measure]);
jobs.push(['renderer', 'batch', batchCpu]);
for (const tag of TAGS) {
  for (const [group, measure] of Object.entries(OF_A_GAME))
    jobs.push([tag, group, async (lab) => measure(lab, await subjectOf(tag))]);
  if (existsSync(new URL(`puzzles/${tag}.ts`, import.meta.url)))
    jobs.push([tag, 'puzzles', () => rowsOf(`puzzles/${tag}.ts`)]);
}
for (const file of readdirSync(new URL('server', import.meta.url)))
  jobs.push(['server', basename(file, '.ts'), () => rowsOf(`server/${file}`)]);

const words = process.argv.slice(2);
const names = jobs.map(([subject, group]) => `${subject} ${group}`);
const chosen = jobs.filter((_, index) => words.every((word) => names[index].includes(word)));
if (chosen.length === 0)
  throw new Error(`Nothing matches "${words.join(' ')}". There are: ${names.join(', ')}.`);

installBrowserIfMissing();
const lab = { browser: await launch(), site: await serve({ gzip: true }) };
const machine = `${availableParallelism()} cores of ${cpus()[0].model}`;
console.log(`${machine}, Chromium ${lab.browser.version()}, Node ${process.versions.node}.\n\n${HEADER}`);
for (const [subject, , measure] of chosen) {
  for (const row of await measure(lab)) console.log(formatRow(subject, row));
}
await Promise.all([lab.browser.close(), lab.site.stop()]);
