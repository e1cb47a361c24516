import { countWays, EdgeBoard } from '../../../logic/deduction/edge-board.ts';
import {
  type Ban,
  type Contradiction,
  LOOP,
  type TechniqueSet,
} from '../../../logic/deduction/techniques.ts';
import { numbering } from '../../../logic/shape.ts';
import { Topology } from '../../../logic/topology.ts';
import { type Blockage, blockage } from './regions.ts';
import type { Puzzle } from './types.ts';

export function boardOf(puzzle: Puzzle, topology = new Topology(puzzle)): EdgeBoard {
  const { stops } = puzzle;
  return new EdgeBoard({
    topology,
    fill: true,
    ends: [stops[0], stops.at(-1)!],
    numbers: numbering(puzzle, stops),
  });
}

const skipsStop = ({ label }: EdgeBoard, cell: number, next: number): boolean =>
  label[cell] > 0 && label[next] > 0 && Math.abs(label[cell] - label[next]) !== 1;

const isEnd = ({ need, lines }: EdgeBoard, cell: number): boolean =>
  need[cell] + countWays(lines[cell]) === 1;

function finishesEarly(board: EdgeBoard, cell: number, next: number): boolean {
  const { label, mate, need, size } = board;
  if (!label[cell] || !label[next] || !isEnd(board, mate[cell]) || !isEnd(board, mate[next])) return false;
  for (let other = 0; other < size; other++) if (need[other] && other !== cell && other !== next) return true;
  return false;
}

/** All of the bans at once, for the search. */
export const mayJoin = (board: EdgeBoard, cell: number, next: number): boolean =>
  board.mate[cell] !== next && !skipsStop(board, cell, next) && !finishesEarly(board, cell, next);

const ORDER: Ban = {
  name: 'out-of-order',
  weight: 1,
  forbids: skipsStop,
  cells: ({ numbers, label }, a, b) => [b, numbers.indexOf(label[a]), numbers.indexOf(label[b])],
};

const EARLY: Ban = { name: 'early-finish', weight: 2, forbids: finishesEarly };

const blocked =
  (kind?: Blockage['kind']): Contradiction['find'] =>
  (board) => {
    const found = blockage(board);
    return !kind || found?.kind === kind ? found?.cells : undefined;
  };

const SHUT_IN: Contradiction = { name: 'shut-in', weight: 5, find: blocked('region') };
const CUT_OFF: Contradiction = { ...SHUT_IN, name: 'cut-off', find: blocked('leg') };

export const TECHNIQUES: TechniqueSet = { bans: [LOOP, ORDER, EARLY], contradictions: [SHUT_IN, CUT_OFF] };

/** Makes the same moves with the same weights, but faster, as it does not tell the two contradictions apart. */
export const FAST_TECHNIQUES: TechniqueSet = {
  ...TECHNIQUES,
  contradictions: [{ ...SHUT_IN, find: blocked() }],
};
