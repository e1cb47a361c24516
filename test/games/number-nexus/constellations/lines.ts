import { readFileSync } from 'node:fs';
import type { Run } from '../../../../src/core/run.ts';
import { definition } from '../../../../src/games/number-nexus/rules/definition.ts';
import { beginRun } from '../../../support/bot.ts';

/** For each level, the chains of a win within par. test/bench/constellations.ts finds them. */
export const LINES: number[][][] = JSON.parse(
  readFileSync(new URL('lines.json', import.meta.url), 'utf8'),
).map((line: string) => line.split(' ').map((chain) => chain.split('-').map(Number)));

export const beginLevel = (level: number): Run => beginRun(definition, { mode: 'constellations', level });

/** Plays the rest of a level's winning line. */
export function win(run: Run): Run {
  for (const chain of LINES[run.setup.level! - 1].slice(run.report().moves)) {
    if (!run.play({ type: 'merge', chain })) throw new Error(`The rules refused ${chain}`);
    run.advance(90);
  }
  return run;
}
