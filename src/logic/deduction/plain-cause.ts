import type { Message } from '../../core/catalogue.ts';
import { causeMessages as m } from '../messages/causes.ts';
import { nameCell } from '../messages/cells.ts';
import type { Cause } from '../puzzle.ts';
import { boxCellOf } from '../shape.ts';
import type { EdgeBoard } from './edge-board.ts';
import { cellOfSurplusColour } from './parity.ts';

/** Whether a path may lead from one number straight to another. */
type MayFollow = (a: number, b: number) => boolean;

/** Blank cells that hang together, by the first of them, and the numbered cells beside them. */
interface Area {
  first: number;
  border: Set<number>;
}

/** Why a board with nothing drawn on it has no solution, if that can be seen with no search. */
export function plainCause(board: EdgeBoard, mayFollow: MayFollow): Cause | undefined {
  const { topology, numbers, need } = board;
  const cause = (message: (params: { cell: Message }) => Message, cell: number): Cause => ({
    cell: boxCellOf(topology.shape, cell),
    reason: message({ cell: nameCell(topology.shape, cell) }),
  });
  const joins = (a: number, b: number): boolean => a !== b && mayFollow(numbers[a], numbers[b]);
  const waysOf = (cell: number): number[] =>
    topology.neighboursOf(cell).filter((next) => !numbers[cell] || !numbers[next] || joins(cell, next));

  for (const cell of topology.cells) {
    const ways = waysOf(cell).length;
    if (board.isWaiting(cell) && ways < need[cell]) return cause(ways === 0 ? m.noWayIn : m.oneWayIn, cell);
  }

  const areas = areasOf(board);
  for (const { first, border } of board.fill ? new Set(areas.values()) : []) {
    const cells = [...border];
    if (!cells.some((a) => cells.some((b) => joins(a, b)))) return cause(m.cutOffArea, first);
  }
  for (const cell of topology.cells.filter((each) => numbers[each])) {
    const reached = waysOf(cell).flatMap((next) => [...(areas.get(next)?.border ?? [next])]);
    if (new Set(reached.filter((other) => joins(cell, other))).size < need[cell])
      return cause(m.cutOffNumber, cell);
  }

  const surplus = board.fill ? cellOfSurplusColour(board) : undefined;
  return surplus === undefined ? undefined : cause(m.colours, surplus);
}

/** By each blank cell. */
function areasOf({ topology, numbers }: EdgeBoard): Map<number, Area> {
  const areas = new Map<number, Area>();
  for (const first of topology.cells) {
    if (numbers[first] || areas.has(first)) continue;
    const area: Area = { first, border: new Set() };
    const cells = new Set([first]);
    for (const cell of cells) {
      areas.set(cell, area);
      for (const next of topology.neighboursOf(cell)) (numbers[next] ? area.border : cells).add(next);
    }
  }
  return areas;
}
