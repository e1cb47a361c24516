import type { Message } from '../../core/catalogue.ts';
import type { Grid } from '../grid.ts';
import { CROSS, type Hint, type Hinter, LINE, type Marks, type Move, OPEN } from '../marks.ts';
import { nameCell } from '../messages/cells.ts';
import { pathHints as m } from '../messages/path-hints.ts';
import { deduce, OBVIOUS } from './deduce.ts';
import { directionOf, type EdgeBoard, firstWay } from './edge-board.ts';
import { nearestSolutions, type PathSolver } from './nearest-solution.ts';
import type { Deduction, TechniqueSet } from './techniques.ts';

type Later = { later: 'yes' | 'no' };
type LookAhead = Later & { taken: string; direction: string; steps: number; result: string; cell: Message };

/** The sentences of one game's own techniques. */
export interface Sentences {
  /** By the ban's name. */
  bans(params: Later): Record<string, Message>;
  lookAhead(params: LookAhead): Message;
}

interface PathGame<Puzzle = Grid> extends PathSolver<Puzzle> {
  sentences: Sentences;
  boardOf(puzzle: Puzzle): EdgeBoard;
  techniquesOf(generated: boolean): TechniqueSet;
}

const SHARED_SENTENCES: Record<string, Message> = {
  'one-way': m.oneWay,
  'two-ways': m.twoWays,
  loop: m.loop,
};

const edgesMarked = (marks: Marks, wanted: number): number[] =>
  marks.flatMap((mark, edge) => (mark === wanted ? [edge] : []));

export function pathHinter<Puzzle extends Grid>(game: PathGame<Puzzle>): Hinter<Puzzle> {
  const nearestSolution = nearestSolutions(game);
  return (puzzle, marks, generated) => {
    const lines = edgesMarked(marks, LINE);
    const { edges, proven } = nearestSolution(puzzle, lines, generated);
    const board = game.boardOf(puzzle);
    for (const edge of lines) board.draw(...board.wayOfEdge(edge));
    const wrong = lines.filter((edge) => !edges.has(edge));
    if (wrong.length > 0) return mistake(board, wrong, proven);
    // With several solutions, a cross may rest on lines that the player has since taken back.
    for (const edge of edgesMarked(marks, CROSS)) if (!edges.has(edge)) board.cross(...board.wayOfEdge(edge));
    return deductionHint(game, generated, board, marks) ?? searchStep(board, edges);
  };
}

function mistake(board: EdgeBoard, wrong: number[], proven: boolean): Hint {
  const move: Move = wrong.map((edge) => [edge, OPEN]);
  const empty = [...board.need.keys()].filter((cell) => board.need[cell] === 2);
  const joinedUp = board.fill && empty.length > 0 && !board.need.includes(1);
  const [focus, ...cells] = joinedUp
    ? empty
    : new Set(wrong.flatMap((edge) => board.topology.cellsOfEdge(edge)));
  const sentence = joinedUp ? m.emptyCell : proven ? m.wrongLines : m.doubtfulLines;
  return { rule: 'mistake', sentence, focus, cells, move };
}

/** A hint draws at most one obvious line for this many cells, so that it leaves most of an easy board. */
const CELLS_PER_OBVIOUS_LINE = 3;

/** Plays obvious steps up to a harder deduction, and explains that. If none is near, it explains the first. */
function deductionHint(game: PathGame, generated: boolean, board: EdgeBoard, marks: Marks): Hint | undefined {
  const easy: Deduction[] = [];
  let easyMove: Move = [];
  for (;;) {
    const wasOpen = board.open.slice();
    const found = deduce(board, game.techniquesOf(generated));
    if (!found) break;
    const move = marks.flatMap((mark, edge): Move => {
      const [cell, way] = board.wayOfEdge(edge);
      return mark !== LINE && board.lines[cell] & way ? [[edge, LINE]] : [];
    });
    const { weight, focus } = found;
    if (weight > OBVIOUS) {
      // A cross is worth showing only where no line says as much.
      const crossed = board.need[focus] > 0 ? wasOpen[focus] & ~board.open[focus] & ~board.lines[focus] : 0;
      if (crossed && move.length === easyMove.length)
        move.push([board.edgeAt(focus, firstWay(crossed)), CROSS]);
      if (easy.length === 0) return hintOf(found, explain(game, board, found, 'no'), move);
      return { ...hintOf(found, explain(game, board, found, 'yes'), move), premise: easyMove };
    }
    if (easy.length > 0 && move.length * CELLS_PER_OBVIOUS_LINE > board.size) break;
    easy.push(found);
    easyMove = move;
  }
  if (easy.length === 0) return undefined;
  const sentence = explain(game, board, easy[0], 'no');
  return hintOf(easy[0], easy.length > 1 ? m.easyStepsFollow({ sentence }) : sentence, easyMove);
}

function explain({ sentences }: PathGame, board: EdgeBoard, step: Deduction, later: Later['later']): Message {
  if (!step.refutation) return SHARED_SENTENCES[step.name] ?? sentences.bans({ later })[step.name];
  const { taken, way, forced, broken, contradiction } = step.refutation;
  const { shape, tiling } = board.topology;
  return sentences.lookAhead({
    later,
    taken: taken ? 'yes' : 'no',
    direction: tiling.headings.find(({ direction }) => direction === directionOf(way))!.name,
    steps: forced.length,
    result: contradiction?.key ?? 'deadEnd',
    cell: nameCell(shape, broken[0]),
  });
}

function hintOf({ name, focus, cells }: Deduction, sentence: Message, move: Move): Hint {
  return { rule: name, sentence, focus, cells: [...new Set(cells)].filter((cell) => cell !== focus), move };
}

/** The most lines that one step of a search gives away. */
const SEARCH_RUN = 4;

function searchStep(board: EdgeBoard, edges: Set<number>): Hint {
  const loose = board.need.indexOf(1);
  const move: Move = [];
  const cells: number[] = [];
  for (let cell = loose; move.length < SEARCH_RUN && board.need[cell] > 0;) {
    let ways = board.open[cell];
    while (!edges.has(board.edgeAt(cell, firstWay(ways)))) ways &= ways - 1;
    const next = board.next(cell, firstWay(ways));
    move.push([board.edgeAt(cell, firstWay(ways)), LINE]);
    board.draw(cell, firstWay(ways));
    cells.push((cell = next));
  }
  return { rule: 'search', sentence: m.search, focus: loose, cells, move };
}
