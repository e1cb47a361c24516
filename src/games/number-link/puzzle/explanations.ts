import type { Message } from '../../../core/catalogue.ts';
import { type EdgeBoard, opposite, splitWays } from '../../../logic/deduction/edge-board.ts';
import { clash, type Evidence, type Explanations, parted } from '../../../logic/hints/evidence.ts';
import { pathHints } from '../../../logic/messages/path-hints.ts';
import { hintMessages as m } from '../messages/hints.ts';
import { chain, otherHalf, touchedBetween } from './techniques.ts';

/** As many as a palette has, and as `pathName` names. */
const COLOURS = 16;

function namePath({ path }: EdgeBoard, cell: number): Message {
  const number = -path[cell];
  return number > 0 ? m.pathName({ colour: String((number - 1) % COLOURS), number }) : pathHints.thePath;
}

function meet(board: EdgeBoard, cell: number, way: number): Evidence {
  const tip = otherHalf(board, cell) < 0 ? board.next(cell, way) : cell;
  const touching = [board.topology.edgeBetween(tip, otherHalf(board, tip))];
  return { sentence: m.meet({ path: namePath(board, tip) }), touching };
}

function besideItself(board: EdgeBoard, cell: number, way: number): Evidence {
  const { topology, path } = board;
  const next = board.next(cell, way);
  const [loose, tip] = path[cell] > path[next] ? [cell, next] : [next, cell];
  const touched = touchedBetween(board, cell, next);
  const touches = (each: number): boolean =>
    topology.neighboursOf(each).includes(touched) && !(each === loose && touched === tip);
  const [looseCells, ownCells] = [board.fragment(loose), board.fragment(tip)];
  const runs = [
    looseCells.slice(0, looseCells.findIndex(touches) + 1),
    ownCells.slice(0, ownCells.indexOf(touched) + 1),
  ];
  return {
    sentence: m.besideItself({ path: namePath(board, tip) }),
    touching: [topology.edgeBetween(runs[0].at(-1)!, touched)],
    traced: runs.flatMap((run) => topology.edgesAlong(run)),
  };
}

/** The line makes a corner at one of its ends or at both. The shorter chain is shown. */
function cornerChain(board: EdgeBoard, cell: number, way: number): Evidence {
  const ends = [
    [cell, way],
    [board.next(cell, way), opposite(way)],
  ];
  const [{ cells, arms }] = ends
    .map(([corner, arm]) => ({
      cells: chain(board, corner, arm),
      arms: splitWays(board.lines[corner] | arm),
    }))
    .filter((each) => each.cells.length > 1)
    .sort((a, b) => a.cells.length - b.cells.length);
  const edgesAt = (corner: number): number[] => arms.map((arm) => board.edgeAt(corner, arm));
  return {
    sentence: m.cornerChain,
    traced: edgesAt(cells[0]).filter((edge) => edge !== board.edgeAt(cell, way)),
    implied: cells.slice(1, -1).flatMap(edgesAt),
    stuck: cells.at(-1),
  };
}

export const explanations: Explanations = {
  namePath,
  bans: {
    'other-number': (board, cell, way) => ({
      sentence: m.otherNumber({ path: namePath(board, cell), other: namePath(board, board.next(cell, way)) }),
      ...clash(board, cell, way),
    }),
    meet,
    'beside-itself': besideItself,
    'corner-chain': cornerChain,
  },
  contradictions: {
    'cut-off': (board, [tip, other]) => ({
      sentence: m.cutOff({ path: namePath(board, tip) }),
      ...parted(board, [[tip], [other]]),
    }),
  },
};
