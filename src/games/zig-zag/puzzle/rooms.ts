import { type EdgeBoard, firstWay } from '../../../logic/ladder/board.ts';

// Fragments that hold a stop split the rest of the board into rooms. A leg runs from one stop to the next.

// Stamps of the last survey or room that met a cell or a stop. They only grow, so nothing has to be cleared.
const cellSeen: number[] = [];
const stopSeen: number[] = [];
const legSeen: number[] = [];
let stamp = 0;

/** Floods the room round `start`, and stamps each leg that has both its stops beside it. */
function sealedRoom(board: EdgeBoard, start: number, survey: number): number[] | undefined {
  const { open, mate, label } = board;
  const room = ++stamp;
  const cells = [start];
  let legs = 0;
  cellSeen[start] = survey;
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at];
    if (cellSeen[mate[cell]] !== survey) cellSeen[cells[cells.push(mate[cell]) - 1]] = survey;
    for (let ways = open[cell]; ways; ways &= ways - 1) {
      const next = board.next(cell, firstWay(ways));
      const stop = label[next];
      if (stop) {
        stopSeen[stop] = room;
        if (stopSeen[stop - 1] === room) legs = legSeen[stop - 1] = survey;
        if (stopSeen[stop + 1] === room) legs = legSeen[stop] = survey;
      } else if (cellSeen[next] !== survey) {
        cellSeen[next] = survey;
        cells.push(next);
      }
    }
  }
  return legs ? undefined : cells;
}

/** The cells of a room that no leg can fill, or the two sides of a leg that has no way. */
export function cutOff(board: EdgeBoard): number[] | undefined {
  const { size, need, open, label, mate } = board;
  while (cellSeen.length < size + 2) for (const seen of [cellSeen, stopSeen, legSeen]) seen.push(0);
  const survey = ++stamp;
  for (let cell = 0; cell < size; cell++) {
    if (!need[cell]) continue;
    const stop = label[cell];
    if (stop) {
      for (let ways = open[cell]; ways; ways &= ways - 1)
        if (label[board.next(cell, firstWay(ways))] === stop + 1) legSeen[stop] = survey;
    } else if (cellSeen[cell] !== survey) {
      const sealed = sealedRoom(board, cell, survey);
      if (sealed) return sealed;
    }
  }
  for (let cell = 0; cell < size; cell++) {
    const stop = need[cell] && label[cell];
    if (stop > 1 && label[mate[cell]] >= stop && legSeen[stop - 1] !== survey)
      return [cell, board.numbers.indexOf(stop - 1)];
  }
  return undefined;
}
