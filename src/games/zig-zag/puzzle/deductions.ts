import { countWays, EdgeBoard } from '../../../logic/ladder/board.ts';
import { type Ban, type Flaw, type Ladder, LOOP } from '../../../logic/ladder/rungs.ts';
import { type Blockage, blockage } from './rooms.ts';
import type { Puzzle } from './types.ts';

export const boardOf = ({ width, height, stops, walls }: Puzzle): EdgeBoard =>
  new EdgeBoard({
    width,
    height,
    walls,
    fill: true,
    ends: [stops[0], stops[stops.length - 1]],
    numbers: stops.map((cell, index) => [cell, index + 1]),
  });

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
  sentence: 'Joining the marked numbers would break their order, which leaves this cell no other way.',
  forbids: skipsStop,
  cells: ({ numbers, label }, cell, next) => [
    next,
    numbers.indexOf(label[cell]),
    numbers.indexOf(label[next]),
  ],
};

const EARLY: Ban = {
  name: 'early-finish',
  weight: 2,
  sentence: 'The path may not finish while cells are still empty, which leaves this cell no other way.',
  forbids: finishesEarly,
};

const blocked =
  (kind?: Blockage['kind']): Flaw['find'] =>
  (board) => {
    const found = blockage(board);
    return !kind || found?.kind === kind ? found?.cells : undefined;
  };

const SHUT_IN: Flaw = {
  name: 'shut-in',
  weight: 5,
  outcome: 'leave no way through the marked cells',
  find: blocked('room'),
};

const CUT_OFF: Flaw = {
  name: 'cut-off',
  weight: SHUT_IN.weight,
  outcome: 'cut one marked number off from the next',
  find: blocked('leg'),
};

/** Its reach is as many forced steps as a person can hold in mind. */
export const LADDER: Ladder = { bans: [LOOP, ORDER, EARLY], flaws: [SHUT_IN, CUT_OFF], reach: 8 };

/** Makes the same moves with the same weights, but sooner, as it does not tell the two flaws apart. */
export const SILENT_LADDER: Ladder = { ...LADDER, flaws: [{ ...SHUT_IN, find: blocked() }] };
