import { countWays, type EdgeBoard, firstWay } from './edge-board.ts';
import { playForcedRun } from './forced.ts';
import { lookAhead } from './look-ahead.ts';
import { type Ban, banOn, type Deduction, OBVIOUS, type TechniqueSet } from './techniques.ts';

/** What each line that no technique can draw adds to the grade. */
const STALL_WEIGHT = 12;

/** Plays the easiest deduction, with the run that it forces. Undefined if there is none. */
export function deduce(board: EdgeBoard, techniques: TechniqueSet): Deduction | undefined {
  const deduction = forcedCell(board, techniques.bans) ?? lookAhead(board, techniques);
  if (!deduction) return undefined;
  const obvious = techniques.bans.filter(({ name, weight }) => weight <= OBVIOUS || name === deduction.name);
  playForcedRun(board, deduction.focus, techniques.bans, obvious);
  return deduction;
}

/** Plays deductions for as long as there are any, and adds up their weights. */
export function deduceAll(board: EdgeBoard, techniques: TechniqueSet): { grade: number; finished: boolean } {
  let grade = 0;
  for (let step = deduce(board, techniques); step; step = deduce(board, techniques)) grade += step.weight;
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
  if (easiest < 0)
    return { name: board.need[focus] === 1 ? 'one-way' : 'two-ways', weight: 0.5, focus, cells: [] };
  const ban = bans[easiest];
  const next = board.next(focus, bannedWay);
  const cells = ban.cells?.(board, focus, next, bannedWay) ?? [next];
  return { name: ban.name, weight: ban.weight, focus, cells };
}
