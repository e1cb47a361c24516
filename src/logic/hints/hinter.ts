import type { Message } from '../../core/catalogue.ts';
import { deduce } from '../deduction/deduce.ts';
import { type EdgeBoard, firstWay } from '../deduction/edge-board.ts';
import { lookAhead } from '../deduction/look-ahead.ts';
import { OBVIOUS, type TechniqueSet } from '../deduction/techniques.ts';
import type { Grid } from '../grid.ts';
import { CROSS, type Hint, type Hinter, LINE, type Marks, type Move, OPEN } from '../marks.ts';
import { pathHints as m } from '../messages/path-hints.ts';
import { boxCellOf } from '../shape.ts';
import type { Explanations } from './evidence.ts';
import { explain, type Explained } from './explain.ts';
import { nearestSolutions, type PathSolver } from './nearest-solution.ts';

interface PathGame<Puzzle = Grid> extends PathSolver<Puzzle> {
  explanations: Explanations;
  boardOf(puzzle: Puzzle): EdgeBoard;
  techniquesOf(generated: boolean): TechniqueSet;
}

const edgesMarked = (marks: Marks, wanted: number): number[] =>
  marks.flatMap((mark, edge) => (mark === wanted ? [edge] : []));

export function pathHinter<Puzzle extends Grid>(game: PathGame<Puzzle>): Hinter<Puzzle> {
  const nearestSolution = nearestSolutions(game);
  const find: Hinter<Puzzle> = (puzzle, marks, generated) => {
    const [lines, crosses] = [edgesMarked(marks, LINE), edgesMarked(marks, CROSS)];
    const { edges, proven } = nearestSolution(puzzle, lines, generated);
    const board = game.boardOf(puzzle);
    for (const edge of lines) board.draw(...board.wayOfEdge(edge));
    const wrong = lines.filter((edge) => !edges.has(edge));
    if (wrong.length > 0) return wrongLines(board, wrong, proven);
    // Where there may be several solutions, a cross that this one needs is not proved wrong, and is passed over.
    const needed = crosses.filter((edge) => edges.has(edge));
    if (generated && needed.length > 0)
      return takeBack(board, needed, m.wrongCrosses({ count: needed.length }));
    for (const edge of crosses) if (!edges.has(edge)) board.cross(...board.wayOfEdge(edge));
    return deductionHint(game, generated, board, marks) ?? searchStep(board, edges);
  };
  return (puzzle, marks, generated) => {
    const hint = find(puzzle, marks, generated);
    const [focus, ...cells] = new Set([hint.focus, ...hint.cells].map((cell) => boxCellOf(puzzle, cell)));
    return { ...hint, focus, cells };
  };
}

function takeBack({ topology }: EdgeBoard, edges: number[], sentence: Message): Hint {
  const [focus, ...cells] = edges.flatMap((edge) => topology.cellsOfEdge(edge));
  return { rule: 'mistake', sentence, focus, cells, move: edges.map((edge) => [edge, OPEN]) };
}

function wrongLines(board: EdgeBoard, wrong: number[], proven: boolean): Hint {
  const hint = takeBack(board, wrong, m.wrongLines);
  const [focus, ...cells] = [...board.need.keys()].filter((cell) => board.need[cell] === 2);
  if (board.fill && focus !== undefined && !board.need.includes(1))
    return { ...hint, sentence: m.emptyCell, focus, cells };
  return proven ? hint : { ...hint, sentence: m.doubtfulLines, doubtful: true };
}

/** A hint draws at most one obvious line for this many cells, so that it leaves most of an easy board. */
const CELLS_PER_OBVIOUS_LINE = 3;

/**
 * Lines drawn in another order than the grader's can use up a look-ahead's reach on steps that it does not need.
 * A generated board is known to yield, so a hint looks further, and then drops those steps.
 */
const FAR_REACH = 32;

/** Plays obvious steps up to a harder deduction, and explains that. If none is near, it explains the first. */
function deductionHint(game: PathGame, generated: boolean, board: EdgeBoard, marks: Marks): Hint | undefined {
  const techniques = game.techniquesOf(generated);
  let explainFirst: (() => Explained) | undefined;
  let easy: Move = [];
  for (;;) {
    const before = board.state.slice();
    const found =
      deduce(board, techniques) ?? (generated && !explainFirst && lookAhead(board, techniques, FAR_REACH));
    if (!found) break;
    const explainThis = (): Explained => {
      board.state.set(before);
      return explain(game.explanations, board, techniques, found);
    };
    if (found.weight > OBVIOUS) {
      const explained = explainThis();
      const move = [...easy, ...explained.argument.conclusion];
      if (easy.length === 0) return hintOf(board, explained, move);
      return {
        ...hintOf(board, { ...explained, sentences: [m.easyFirst, ...explained.sentences] }, move),
        premise: easy,
      };
    }
    const move = marks.flatMap((mark, edge): Move => {
      const [cell, way] = board.wayOfEdge(edge);
      return mark !== LINE && board.lines[cell] & way ? [[edge, LINE]] : [];
    });
    if (explainFirst && move.length * CELLS_PER_OBVIOUS_LINE > board.size) break;
    explainFirst ??= explainThis;
    easy = move;
  }
  const explained = explainFirst?.();
  if (explained && easy.length > explained.argument.conclusion.length) explained.sentences.push(m.easyNext);
  return explained && hintOf(board, explained, easy);
}

function hintOf({ topology }: EdgeBoard, { rule, sentences, argument }: Explained, move: Move): Hint {
  const { focus, supposed, forced, failure } = argument;
  const cells = [...supposed, ...forced, ...(failure?.barred ?? [])].flatMap(({ edge }) =>
    topology.cellsOfEdge(edge),
  );
  if (failure) cells.push(...failure.ringed, ...failure.area, failure.stuck ?? focus);
  const sentence = sentences.reduce((first, second) => m.sentences({ first, second }));
  return { rule, sentence, focus, cells, move, argument };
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
