import { type Grid, cellsOfEdge, edgeBetween, edgesAlong } from '../grid.ts';
import { CROSS, type Hint, type Hinter, LINE, type Marks, type Move, OPEN } from '../marks.ts';
import { PuzzleError, SearchLimitError, type Solved } from '../puzzle.ts';
import { DOWN, type EdgeBoard, RIGHT, firstWay } from './board.ts';
import { deduce, OBVIOUS } from './climb.ts';
import type { Deduction, Ladder } from './rungs.ts';

export interface PathGame<Puzzle> {
  boardOf(puzzle: Puzzle): EdgeBoard;
  ladderOf(generated: boolean): Ladder;
  /** Among the solutions that use every edge in `lines`. A solution is a list of paths. */
  solve(puzzle: Puzzle, lines: number[]): Solved<number[][]>;
}

/** The edges of one solution. */
type Answer = Set<number>;

const wayOf = (edge: number): number => (edge & 1 ? DOWN : RIGHT);
const edgesMarked = (marks: Marks, wanted: number): number[] =>
  marks.flatMap((mark, edge) => (mark === wanted ? [edge] : []));

export function pathHinter<Puzzle extends Grid>(game: PathGame<Puzzle>): Hinter<Puzzle> {
  // The last solution found serves for as long as the player's lines agree with it.
  let known: { key: string; answer: Answer; unique: boolean } | undefined;

  const answerOf = (puzzle: Puzzle, paths: number[][]): Answer =>
    new Set(paths.flatMap((path) => edgesAlong(puzzle, path)));

  /**
   * A solution that keeps all of `lines` or, if none does, one to which no more of them can be added. If a
   * search runs out of steps, it is the best so far. `proven` says that the lines as a whole were decided.
   */
  function nearestAnswer(puzzle: Puzzle, lines: number[]): { answer: Answer; proven: boolean } {
    const key = JSON.stringify(puzzle);
    if (known?.key !== key) {
      const { count, solution } = game.solve(puzzle, []);
      if (!solution) throw new PuzzleError('This board has no solution.');
      known = { key, answer: answerOf(puzzle, solution), unique: count === 1 };
    }
    const memory = known;
    const adopt = (wanted: number[]): boolean => {
      if (wanted.every((edge) => memory.answer.has(edge))) return true;
      const solution = memory.unique ? undefined : game.solve(puzzle, wanted).solution;
      if (solution) memory.answer = answerOf(puzzle, solution);
      return solution !== undefined;
    };
    let proven = false;
    try {
      const keepsAll = adopt(lines);
      proven = true;
      if (!keepsAll)
        for (const edge of lines) adopt([...lines.filter((line) => memory.answer.has(line)), edge]);
    } catch (error) {
      if (!(error instanceof SearchLimitError)) throw error;
    }
    return { answer: memory.answer, proven };
  }

  return (puzzle, marks, generated) => {
    const lines = edgesMarked(marks, LINE);
    const { answer, proven } = nearestAnswer(puzzle, lines);
    const board = game.boardOf(puzzle);
    for (const edge of lines) board.draw(edge >> 1, wayOf(edge));
    const wrong = lines.filter((edge) => !answer.has(edge));
    if (wrong.length > 0) return mistake(board, wrong, proven);
    // With several solutions, a cross may rest on lines that the player has since taken back.
    for (const edge of edgesMarked(marks, CROSS)) if (!answer.has(edge)) board.cross(edge >> 1, wayOf(edge));
    return deduction(board, game.ladderOf(generated), marks) ?? searchStep(board, answer);
  };
}

function mistake(board: EdgeBoard, wrong: number[], proven: boolean): Hint {
  const move: Move = wrong.map((edge) => [edge, OPEN]);
  const empty = [...board.need.keys()].filter((cell) => board.need[cell] === 2);
  const joinedUp = board.fill && empty.length > 0 && !board.need.includes(1);
  const [focus, ...cells] = joinedUp ? empty : new Set(wrong.flatMap((edge) => cellsOfEdge(board, edge)));
  const sentence = joinedUp
    ? 'The numbers are joined, but every cell must be used and this cell is still empty.'
    : `${proven ? 'The board cannot be finished' : 'No way was found to finish'} with the marked lines, so take them back, starting at this cell.`;
  return { rule: 'mistake', sentence, focus, cells, move };
}

/** A hint strings together at most one obvious line for so many cells, so that it leaves most of an easy board. */
const CELLS_PER_OBVIOUS_LINE = 3;

/** Plays on through what is obvious to a deduction worth asking for. If none is near, it explains its first step. */
function deduction(board: EdgeBoard, ladder: Ladder, marks: Marks): Hint | undefined {
  const easy: Deduction[] = [];
  let easyMove: Move = [];
  for (;;) {
    const wasOpen = board.open.slice();
    const found = deduce(board, ladder);
    if (!found) break;
    const move = marks.flatMap((mark, edge): Move =>
      mark !== LINE && board.lines[edge >> 1] & wayOf(edge) ? [[edge, LINE]] : [],
    );
    const { weight, sentence, focus } = found;
    if (weight > OBVIOUS) {
      // A cross is worth showing only where no line says as much.
      const crossed = board.need[focus] > 0 ? wasOpen[focus] & ~board.open[focus] & ~board.lines[focus] : 0;
      if (crossed && move.length === easyMove.length)
        move.push([edgeBetween(board, focus, board.next(focus, firstWay(crossed))), CROSS]);
      if (easy.length === 0) return hintOf(found, sentence, move);
      const later = `After easy steps: ${sentence[0].toLowerCase()}${sentence.slice(1)}`;
      return { ...hintOf(found, later, move), premise: easyMove };
    }
    if (easy.length > 0 && move.length * CELLS_PER_OBVIOUS_LINE > board.size) break;
    easy.push(found);
    easyMove = move;
  }
  const [first] = easy;
  return first && hintOf(first, `${first.sentence}${easy.length > 1 ? ' Easy steps follow.' : ''}`, easyMove);
}

function hintOf({ name, focus, cells }: Deduction, sentence: string, move: Move): Hint {
  return { rule: name, sentence, focus, cells: [...new Set(cells)].filter((cell) => cell !== focus), move };
}

/** The most lines that one step of a search gives away. */
const SEARCH_RUN = 4;

function searchStep(board: EdgeBoard, answer: Answer): Hint {
  const loose = board.need.indexOf(1);
  const move: Move = [];
  const cells: number[] = [];
  for (let cell = loose; move.length < SEARCH_RUN && board.need[cell] > 0;) {
    let ways = board.open[cell];
    while (!answer.has(edgeBetween(board, cell, board.next(cell, firstWay(ways))))) ways &= ways - 1;
    const next = board.next(cell, firstWay(ways));
    move.push([edgeBetween(board, cell, next), LINE]);
    board.draw(cell, firstWay(ways));
    cells.push((cell = next));
  }
  const sentence =
    'No simple deduction is left, but a search finds a solution that goes this way from this cell.';
  return { rule: 'search', sentence, focus: loose, cells, move };
}
