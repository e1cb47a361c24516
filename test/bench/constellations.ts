// Usage: npx tsx test/bench/constellations.ts [report | lines | tune] [level ...]
// `report` gives each bot's win rate. `lines` writes the winning lines that the tests replay. `tune` prints a new
// level's three numbers for levels.ts; a released level keeps its own.
import { writeFileSync } from 'node:fs';
import { levelOf } from '../../src/games/number-nexus/constellations/rules/level.ts';
import { LEVELS } from '../../src/games/number-nexus/constellations/rules/levels.ts';
import {
  attempt,
  casualBot,
  plannerBot,
  randomBot,
  type Strategy,
  winRate,
} from '../games/number-nexus/constellations/strategies.ts';
import { percentile, sum } from './report.ts';

const DEALS = 5;
const MOST_MOVES = 26;
const TRIES = 20;
const FIRST_OF_A_PIECE = [6, 11, 21, 31, 34, 41];

const [task = 'report', ...chosen] = process.argv.slice(2);
const levels = chosen.length > 0 ? chosen.map(Number) : LEVELS.map((_, index) => index + 1);

const lengths = (level: number, bot: Strategy, tries: number) =>
  Array.from({ length: tries }, (_, seed) => attempt(level, bot, `tune ${seed}`)?.length ?? 2 * MOST_MOVES);

/** How often the casual bot should win. A level that brings in a piece is gentler. */
const wantedRate = (level: number) =>
  Math.min(0.95, 0.98 - level / 105 + (FIRST_OF_A_PIECE.includes(level) ? 0.15 : 0));

/** Takes the deal of the wanted length on which luck matters least, and sets the limit by the bots' results. */
function tune(level: number): number[] {
  const tuned = Object.assign(levelOf({ level }), { moves: MOST_MOVES });
  const misfits = Array.from({ length: DEALS }, (_, deal) => {
    tuned.deal = deal;
    const planned = sum(lengths(level, plannerBot, 3)) / 3;
    const casual = percentile(lengths(level, casualBot, 10), Math.min(0.9, wantedRate(level) + 0.1));
    return Math.abs(planned - (4 + level / 8)) + Math.abs(casual - planned - 4) / 2;
  });
  tuned.deal = misfits.indexOf(Math.min(...misfits));
  const planned = lengths(level, plannerBot, 10);
  const par = percentile(planned, 0.4) + (level <= 20 ? 1 : 0);
  const casual = percentile(lengths(level, casualBot, 40), wantedRate(level));
  const moves = Math.max(casual, percentile(planned, 0.7), par + (level <= 30 ? 4 : 3));
  return [Math.min(moves, MOST_MOVES), par, tuned.deal];
}

/** The first win within par. */
function winningLine(level: number): string {
  for (let seed = 0; seed < 500; seed++) {
    const line = attempt(level, plannerBot, `tune ${seed}`);
    if (line && line.length <= levelOf({ level }).par) return line.map((chain) => chain.join('-')).join(' ');
  }
  throw new Error(`No win within par on level ${level}.`);
}

if (task === 'tune') for (const level of levels) console.log(level, tune(level).join(', '));
else if (task === 'lines') {
  const file = new URL('../games/number-nexus/constellations/lines.json', import.meta.url);
  writeFileSync(
    file,
    `${JSON.stringify(
      LEVELS.map((_, index) => winningLine(index + 1)),
      null,
      2,
    )}\n`,
  );
} else {
  console.log('level planner casual random');
  for (const level of levels)
    console.log(level, ...[plannerBot, casualBot, randomBot].map((bot) => winRate(level, bot, TRIES)));
}
