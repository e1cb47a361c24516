import { type Random, shuffle } from '../../../core/random.ts';
import type { EdgeBoard } from '../../../logic/ladder/board.ts';
import { deduce } from '../../../logic/ladder/climb.ts';
import { follow } from '../../../logic/ladder/forced.ts';
import { boardOf, SILENT_LADDER } from './deductions.ts';
import type { Draft } from './draft.ts';
import type { Puzzle } from './types.ts';

/** A rival that hides behind more dead ends than this is left for the ladder to stall on. */
const SHORT_PROOF = 60;
/** What finding no deduction costs, and what a search for rivals does, as the weight of one that costs as much. */
const COST = { stall: 15, drafting: 40, shortProof: 4 };

/** Fits the clues of drafts to a solver who makes no deduction heavier than `heaviest`. */
export class Editor {
  /** The work so far, as weights times cells. It follows the time taken, but is the same on every device. */
  effort = 0;

  constructor(
    private readonly heaviest: number,
    private readonly random: Random,
  ) {}

  /** Adds walls until the ladder finishes the board, which proves it unique. Returns its grade. */
  ease(draft: Draft): number {
    draft.wallOffRivals();
    this.effort += COST.drafting * draft.path.length;
    for (;;) {
      const board = boardOf(draft.puzzle);
      const grade = this.play(board);
      if (grade !== undefined) return grade;
      // The new walls change the order of the deductions, so the board is then played again from the start.
      do this.addBestWall(draft, board);
      while (this.play(board) === undefined);
    }
  }

  /** Takes away the clues, walls first, without which the grade stays within `ceiling`. */
  thin(draft: Draft, ceiling: number, mostEffort: number): Puzzle {
    let { puzzle } = draft;
    for (const clue of [...puzzle.walls, ...shuffle(this.random, puzzle.stops.slice(1, -1))]) {
      if (this.effort >= mostEffort) break;
      const thinner = {
        ...puzzle,
        stops: puzzle.stops.filter((stop) => stop !== clue),
        walls: puzzle.walls.filter((wall) => wall !== clue),
      };
      this.effort += COST.shortProof * draft.path.length;
      if (draft.rivalsOn(boardOf(thinner)).next(SHORT_PROOF)) continue;
      if ((this.play(boardOf(thinner)) ?? Infinity) <= ceiling) puzzle = thinner;
    }
    return puzzle;
  }

  /** The grade of what is left of `board`. Undefined if it stops short, with no deduction light enough. */
  private play(board: EdgeBoard): number | undefined {
    const before = board.state.slice();
    let grade = 0;
    while (board.need.some((need) => need > 0)) {
      before.set(board.state);
      const weight = deduce(board, SILENT_LADDER)?.weight ?? Infinity;
      this.effort += Math.min(weight, COST.stall) * board.size;
      if (weight > this.heaviest) {
        board.state.set(before);
        return undefined;
      }
      grade += weight;
    }
    return grade;
  }

  /** Builds the wall that forces the most cells. */
  private addBestWall(draft: Draft, board: EdgeBoard): void {
    const position = board.state.slice();
    const walls = shuffle(this.random, draft.strays(board.open));
    const gains = walls.map(([cell, next]) => {
      const forced: number[] = [];
      board.cross(cell, board.wayBetween(cell, next));
      follow(board, SILENT_LADDER.bans, [cell, next], forced, board.size);
      board.state.set(position);
      return forced.length;
    });
    const [cell, next] = walls[gains.indexOf(Math.max(...gains))];
    board.cross(cell, board.wayBetween(cell, next));
    draft.puzzle.walls.push([cell, next]);
  }
}
