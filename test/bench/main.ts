// Usage: npm run bench [-- word ...]. Each word narrows the run, as in `nexus bytes`. BENCH_SEED repeats a run's games.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { basename } from 'node:path';
import { ALL_EXPANSIONS, ALL_GAMES, nameOf } from '../support/all-games.ts';
import { bytes } from './bytes.ts';
import { frames } from './frames.ts';
import { openEnvironment } from './environment.ts';
import { coldLoads } from './load.ts';
import { opening } from './opening.ts';
import type { Plan } from './plan.ts';
import { replaySpeed } from './replay.ts';
import { formatFailure, formatRow, HEADER, type Row } from './report.ts';
import { sprites } from './sprites.ts';
import { withBench } from './game-bench.ts';

const words = process.argv.slice(2);
const seed = process.env.BENCH_SEED || randomBytes(4).toString('hex');

/** In a process of its own, so that its heap and its compiled code owe nothing to the other rows. */
function rowsOf(file: string): Row[] {
  const source = `import { rows } from './${file}'; console.log(JSON.stringify(await rows()));`;
  const args = ['--import=tsx', '--input-type=module', '--eval', source];
  const variables = { ...process.env, BENCH_SEED: seed };
  return JSON.parse(
    execFileSync(process.execPath, args, { cwd: import.meta.dirname, encoding: 'utf8', env: variables }),
  );
}

async function inNode({ games, expansions, wants, print }: Plan): Promise<void> {
  for (const subject of [...games, ...expansions]) {
    const name = nameOf(subject);
    const puzzles = `puzzles/${name}.ts`;
    if (wants(name, 'replay')) await print(name, () => replaySpeed(subject));
    if (existsSync(new URL(puzzles, import.meta.url)) && wants(name, 'puzzles'))
      await print(name, () => rowsOf(puzzles));
  }
  if (wants('pixel-bazooka', 'physics')) await print('pixel-bazooka', () => rowsOf('physics.ts'));
  if (wants('formats', 'parsers')) await print('formats', () => rowsOf('parsers.ts'));
  if (wants('history', 'years')) await print('history', () => rowsOf('history/rows.ts'));
  for (const file of readdirSync(new URL('server', import.meta.url)))
    if (wants('server', basename(file, '.ts'))) await print('server', () => rowsOf(`server/${file}`));
}

const WITHOUT_PEERS = ['replay', 'parsers', 'years'];
const offered = new Set<string>();
let chosen = false;

function wants(subject: string, group: string): boolean {
  const name = `${subject} ${group}${subject === 'server' || WITHOUT_PEERS.includes(group) ? '' : ' peers'}`;
  for (const word of name.split(' ')) offered.add(word);
  const wanted = words.every((word) => name.includes(word));
  chosen ||= wanted;
  return wanted;
}

const print: Plan['print'] = async (subject, rows) => {
  try {
    for (const row of await rows()) console.log(formatRow(subject, row));
  } catch (error) {
    console.error(error);
    console.log(formatFailure(subject, error as Error));
    process.exitCode = 1;
  }
};

const games = await Promise.all(ALL_GAMES.map(withBench));
const expansions = await Promise.all(ALL_EXPANSIONS.map(withBench));
const env = await openEnvironment();
const machine = `${availableParallelism()} cores of ${cpus()[0].model}`;
console.log(
  `${machine}, Chromium ${env.browser.version()}, Node ${process.versions.node}. BENCH_SEED=${seed}\n\n${HEADER}`,
);
try {
  for (const part of [bytes, coldLoads, opening, sprites, frames, inNode])
    await part({ env, games, expansions, seed, wants, print });
} finally {
  await env.close();
}
if (!chosen)
  throw new Error(`Nothing matches "${words.join(' ')}". The words are: ${[...offered].join(', ')}.`);
console.log(`\nThat took ${(process.uptime() / 60).toFixed(1)} minutes.`);
