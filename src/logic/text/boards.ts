// Finds the boards in a text. A blank line may part two boards, or be a stray one inside a board.
import { PuzzleError } from '../errors.ts';
import { puzzleErrors as m } from '../messages/errors.ts';
import type { PuzzleKit } from '../puzzle.ts';
import { isPlainComment, withoutComments } from './comments.ts';
import { isSize } from './grid.ts';
import { fieldsOf, type Line, linesOf, spacedCells, startsWithHash, trimmed } from './lines.ts';

/** How one game's boards are written. */
export interface Notation<Puzzle> {
  /** Takes one board's lines, with no blank lines or comments. */
  read: (lines: Line[]) => Puzzle;
  /** False for a title. */
  isRow: (text: string) => boolean;
  /** Whether a board starts at this line, whatever came before. */
  opensBoard?: (text: string) => boolean;
  /** Turns a form that is not read line by line into one that is. */
  rewrite?: (text: string) => string;
}

export type Reader<Puzzle> = Pick<PuzzleKit<Puzzle, unknown>, 'parse' | 'split'>;

const LONGEST_BOARD = 100_000;
const LONGEST_COLLECTION = 1_000_000;
const MOST_BOARDS = 5000;
/** If none of so many parts is a board, the text is taken for one faulty board. */
const PARTS_TRIED = 50;
/** Of lines that start with `#`: a rule, a lone number, or a word. */
const MORE_LIKELY_COMMENT = /^\s*#(#*|\s?\d)\s*$|\p{Ll}{3}/u;

/** Cuts before each line that `isStart` accepts. */
function cut(lines: Line[], isStart: (line: Line, index: number) => boolean): Line[][] {
  const parts: Line[][] = [];
  for (const [index, line] of lines.entries())
    if (index === 0 || isStart(line, index)) parts.push([line]);
    else parts.at(-1)!.push(line);
  return parts;
}

/** Cuts at blank lines and at sizes. A part with fewer than two rows, such as a title, joins the next. */
function partsOf(lines: Line[], isRow: (text: string) => boolean): Line[][] {
  // In a sheet that has a sign for empty cells, a row of blank fields is as a blank line.
  const hasDots = lines.some(({ text }) => fieldsOf(text).includes('.'));
  const isGap = (text: string): boolean => !(hasDots ? trimmed(text) : text);
  // Among rows of two cells, two numbers are one more row.
  const isSizeAt = (index: number): boolean => {
    const next = lines[index + 1]?.text ?? '';
    return isSize(lines[index].text) && !isGap(next) && spacedCells(next).length !== 2;
  };
  const blocks = cut(lines, (_, index) => isGap(lines[index - 1].text) || isSizeAt(index));
  const isSurelyRow = ({ text }: Line): boolean =>
    !isGap(text) &&
    !isPlainComment(text) &&
    !(startsWithHash(text) && MORE_LIKELY_COMMENT.test(text)) &&
    isRow(text);
  const parts: Line[][][] = [];
  let waiting: Line[][] = [];
  for (const block of blocks) {
    waiting.push(block);
    if (block.filter(isSurelyRow).length < 2) continue;
    parts.push(waiting);
    waiting = [];
  }
  parts.at(-1)?.push(waiting.flat());
  return parts.map((part) => part.flat());
}

export function readerOf<Puzzle>({ read, isRow, opensBoard, rewrite }: Notation<Puzzle>): Reader<Puzzle> {
  const readOne = (lines: Line[]): Puzzle =>
    read(
      withoutComments(
        lines.filter(({ text }) => text),
        isRow,
      ),
    );

  function isBoard(lines: Line[]): boolean {
    try {
      readOne(lines);
      return true;
    } catch (error) {
      if (error instanceof PuzzleError) return false;
      throw error;
    }
  }

  /** Undefined unless the lines hold several boards, or one beside a faulty one. */
  function severalIn(lines: Line[]): Line[][] | undefined {
    const parts = partsOf(lines, isRow);
    if (parts.length < 2) return undefined;
    const tried = parts.slice(0, PARTS_TRIED);
    return tried.some(isBoard) && (tried.every(isBoard) || !isBoard(lines)) ? parts : undefined;
  }

  /** Grids may stand before or after a board of one line, such as a link. Other lines there are only words about it. */
  const gridsIn = (lines: Line[]): Line[][] =>
    lines.length < 2 ? [] : (severalIn(lines) ?? (isBoard(lines) ? [lines] : []));

  function boardsOf(lines: Line[]): Line[][] {
    const opens = ({ text }: Line): boolean => !startsWithHash(text) && !!opensBoard?.(text);
    const first = lines.findIndex(opens);
    if (first < 0) return severalIn(lines) ?? [lines];
    const opened = cut(lines.slice(first), opens).flatMap((section) => {
      const [opening, ...rest] = section;
      const grids = gridsIn(rest);
      return grids.length > 0 && isBoard([opening]) ? [[opening], ...grids] : [section];
    });
    return [...gridsIn(lines.slice(0, first)), ...opened];
  }

  return {
    parse(text) {
      const boards = boardsOf(linesOf(text, LONGEST_BOARD, rewrite));
      if (boards.length > 1) throw new PuzzleError(m.severalBoards({ count: boards.length }));
      return readOne(boards[0]);
    },
    split(text) {
      const boards = boardsOf(linesOf(text, LONGEST_COLLECTION, rewrite));
      if (boards.length > MOST_BOARDS) throw new PuzzleError(m.tooManyBoards({ limit: MOST_BOARDS }));
      if (boards.length === 1) return [text];
      return boards.map((lines) => lines.flatMap((line) => line.text || []).join('\n'));
    },
  };
}
