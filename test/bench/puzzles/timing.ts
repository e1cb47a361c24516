import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DIST } from '../../../scripts/project.ts';
import type * as Puzzles from '../../../src/puzzles/index.ts';
import type { Peer } from '../report.ts';

/** `pocket-arcade/puzzles` as it ships, since bundling changes its speed. */
export const built: typeof Puzzles = await import(pathToFileURL(join(DIST, 'lib/puzzles.js')).href);

/** In milliseconds. Until about then, CPU time includes the compiler's. */
const WARM_UP = 500;

const runSeed = process.env.BENCH_SEED ?? randomUUID();

export const freshSeeds = (name: string, length: number): string[] =>
  Array.from({ length }, (_, index) => `${runSeed} ${name} ${index}`);

export const recorded = (name: string, value: number): Peer => ({ name, value, recorded: true });

export const halfOfPuzrs = (time: number) => ({ atMost: time / 2, peer: recorded('puzrs', time) });

/** In milliseconds. */
export function cpuTime(work: () => void): number {
  const began = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000;
}

/** The mean CPU time of `work`, after it has warmed up on other inputs. */
export function timed<Input, Output>(warmUp: Input[], inputs: Input[], work: (input: Input) => Output) {
  for (let spent = 0; spent < WARM_UP;) spent += cpuTime(() => warmUp.forEach((input) => work(input)));
  let outputs: Output[] = [];
  const total = cpuTime(() => (outputs = inputs.map((input) => work(input))));
  return { outputs, time: { ours: total / inputs.length, unit: 'ms' } };
}

export const timedOnSeeds = <Output>(count: number, work: (seed: string) => Output) =>
  timed(freshSeeds('warm-up', count), freshSeeds('timed', count), work);

/**
 * Published boards are not ours to ship, so a variable may name a file of them: a link on each line, or grids
 * between blank lines.
 */
export function textsNamedBy(variable: string): string[] {
  const file = process.env[variable];
  const texts = file ? readFileSync(file, 'utf8').split(/\n\s*\n|\n(?=http)/) : [];
  return texts.filter((text) => /^\s*[^#\s]/m.test(text));
}
