import { type EdgeBoard, splitWays } from '../../../logic/deduction/edge-board.ts';
import {
  borderOf,
  clash,
  type Evidence,
  type Explanations,
  parted,
  runToNumber,
} from '../../../logic/hints/evidence.ts';
import { pathHints } from '../../../logic/messages/path-hints.ts';
import { hintMessages as m } from '../messages/hints.ts';

const waitingCells = ({ topology, need }: EdgeBoard): number[] => topology.cells.filter((cell) => need[cell]);

function outOfOrder(board: EdgeBoard, cell: number, way: number): Evidence {
  const labels = [board.label[cell], board.label[board.next(cell, way)]];
  const sentence = m.outOfOrder({ first: Math.min(...labels), second: Math.max(...labels) });
  return { sentence, ...clash(board, cell, way) };
}

function earlyFinish(board: EdgeBoard, cell: number, way: number): Evidence {
  const tips = [cell, board.next(cell, way)];
  const left = waitingCells(board).filter((each) => !tips.includes(each));
  return {
    sentence: m.earlyFinish,
    ringed: tips.map((tip) => board.mate[tip]),
    area: [...new Set(left.flatMap((each) => board.fragment(each)))],
  };
}

function shutIn(board: EdgeBoard, region: number[]): Evidence {
  const exits = region.flatMap((cell) =>
    splitWays(board.open[cell])
      .filter((way) => board.label[board.next(cell, way)])
      .map((way) => board.next(cell, way)),
  );
  const stops = [...new Set(exits.map((tip) => board.label[tip]))].sort((a, b) => a - b);
  const [first, second = first] = stops;
  const area = [...new Set(region.flatMap((cell) => board.fragment(cell)))];
  return {
    sentence: stops.length > 0 ? m.shutIn({ count: stops.length, first, second }) : m.sealed,
    area,
    barrier: borderOf(board, area, board.open),
    ringed: stops.map((stop) => board.numbers.indexOf(stop)),
    traced: [...new Set(exits)].flatMap((tip) => board.topology.edgesAlong(runToNumber(board, tip))),
  };
}

function cutOff(board: EdgeBoard, cells: number[]): Evidence {
  const [first, second] = cells.map((cell) => board.numbers[cell]);
  const tipsOf = (stop: number): number[] => waitingCells(board).filter((cell) => board.label[cell] === stop);
  const sides = [first, second].map(tipsOf).filter((tips) => tips.length > 0);
  return { sentence: m.cutOff({ first, second }), ...parted(board, sides), ringed: cells };
}

export const explanations: Explanations = {
  namePath: () => pathHints.thePath,
  bans: { 'out-of-order': outOfOrder, 'early-finish': earlyFinish },
  contradictions: { 'shut-in': shutIn, 'cut-off': cutOff },
};
