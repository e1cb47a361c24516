import { type EdgeBoard, countWays, firstWay } from './board.ts';
import { runOn } from './forced.ts';
import { lookAhead } from './look-ahead.ts';
import { type Ban, type Deduction, type Ladder, banOn } from './rungs.ts';

/** Bans no heavier than this go without saying in the rest of a forced run. */
export const OBVIOUS = 1;
/** What each line that the ladder cannot draw adds to the grade. */
const STALL_WEIGHT = 12;

/** Plays the easiest deduction, with the run that it forces. Undefined if the ladder has none. */
export function deduce(board: EdgeBoard, ladder: Ladder): Deduction | undefined {
  const deduction = forcedCell(board, ladder.bans) ?? lookAhead(board, ladder);
  if (!deduction) return undefined;
  const obvious = ladder.bans.filter(({ name, weight }) => weight <= OBVIOUS || name === deduction.name);
  runOn(board, deduction.focus, ladder.bans, obvious);
  return deduction;
}

/** Plays deductions for as long as there are any, and adds up their weights. */
export function climb(board: EdgeBoard, ladder: Ladder): { grade: number; finished: boolean } {
  let grade = 0;
  for (let step = deduce(board, ladder); step; step = deduce(board, ladder)) grade += step.weight;
  const missing = board.need.reduce((sum, need, cell) => sum + (board.isWaiting(cell) ? need : 0), 0);
  return { grade: grade + (STALL_WEIGHT * missing) / 2, finished: missing === 0 };
}

/** Finds the cell that the easiest bans leave with no choice. */
function forcedCell(board: EdgeBoard, bans: Ban[]): Deduction | undefined {
  let focus = -1;
  let easiest = bans.length;
  let bannedWay = 0;
  for (let cell = 0; cell < board.size && easiest >= 0; cell++) {
    if (!board.isWaiting(cell)) continue;
    let spare = countWays(board.open[cell]) - board.need[cell];
    let hardest = -1;
    let hardestWay = 0;
    for (let ways = board.open[cell]; ways; ways &= ways - 1) {
      const rank = banOn(board, bans, cell, firstWay(ways));
      if (rank >= 0) spare--;
      if (rank > hardest) [hardest, hardestWay] = [rank, firstWay(ways)];
    }
    if (spare === 0 && hardest < easiest) [focus, easiest, bannedWay] = [cell, hardest, hardestWay];
  }
  if (focus < 0) return undefined;
  if (easiest < 0) return onlyWays(board, focus);
  const ban = bans[easiest];
  const next = board.next(focus, bannedWay);
  const cells = ban.cells?.(board, focus, next, bannedWay) ?? [next];
  return { name: ban.name, weight: ban.weight, sentence: ban.sentence, focus, cells };
}

function onlyWays(board: EdgeBoard, focus: number): Deduction {
  const [name, sentence] =
    board.need[focus] === 1
      ? ['one-way', 'The path in this cell has only one way left to go.']
      : ['two-ways', 'A path must pass through this cell, and it has only two open sides.'];
  return { name, weight: 0.5, sentence, focus, cells: [] };
}
