import { mix } from '../../../core/maths.ts';
import { type Random, shuffle } from '../../../core/random.ts';
import { deduce } from '../../../logic/deduction/deduce.ts';
import type { EdgeBoard } from '../../../logic/deduction/edge-board.ts';
import { propagate } from '../../../logic/deduction/forced.ts';
import type { Graded } from '../../../logic/levels.ts';
import type { Draft } from './draft.ts';
import { Search } from './search.ts';
import { boardOf, FAST_TECHNIQUES } from './techniques.ts';
import type { Puzzle } from './types.ts';

/** The dead ends allowed in a quick search for a second solution. One that it misses makes deduction stall. */
const SHORT_PROOF = 60;
/** The `effort` for each cell of finding no deduction, and of each kind of search for a second solution. */
const COST = { stall: 15, drafting: 40, shortProof: 4 };

/** Below this challenge, no deduction looks ahead. */
export const LOOK_AHEAD_CHALLENGE = 0.08;
/**
 * The heaviest deduction allowed: one made at a glance, and look-aheads of no forced step and of six.
 * Hints follow eight, which leaves them a margin when a player goes about it in another order.
 */
const HEAVIEST = { gentle: 2, easy: 6, expert: 17 };

/** Adds and removes a draft's clues to suit a challenge, which sets the heaviest deduction that a player must make. */
export class ClueTuner {
  /** The work so far, as weights times cells. It follows the time taken, but is the same on every device. */
  effort = 0;
  private readonly heaviest: number;

  constructor(
    challenge: number,
    private readonly random: Random,
  ) {
    this.heaviest =
      challenge < LOOK_AHEAD_CHALLENGE ? HEAVIEST.gentle : mix(HEAVIEST.easy, HEAVIEST.expert, challenge);
  }

  /** Adds walls until deduction finishes the board, which proves it unique. Returns its grade. */
  addNeededWalls(draft: Draft): number {
    draft.blockAlternatives();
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
  removeSpareClues(
    draft: Draft,
    draftGrade: number,
    ceiling = Infinity,
    mostEffort = Infinity,
  ): Graded<Puzzle> {
    let kept = { puzzle: draft.puzzle, grade: draftGrade };
    const { walls, stops } = draft.puzzle;
    for (const clue of [...walls.slice(draft.shapeWallCount), ...shuffle(this.random, stops.slice(1, -1))]) {
      if (this.effort >= mostEffort) break;
      const { puzzle } = kept;
      const reduced = {
        ...puzzle,
        stops: puzzle.stops.filter((stop) => stop !== clue),
        walls: puzzle.walls.filter((wall) => wall !== clue),
      };
      this.effort += COST.shortProof * draft.path.length;
      if (new Search(boardOf(reduced), draft.lines).next(SHORT_PROOF)) continue;
      const grade = this.play(boardOf(reduced));
      if (grade !== undefined && grade <= ceiling) kept = { puzzle: reduced, grade };
    }
    return kept;
  }

  /** The grade of what is left of `board`. Undefined if it stops short, with no deduction light enough. */
  private play(board: EdgeBoard): number | undefined {
    const before = board.state.slice();
    let grade = 0;
    while (board.need.some((need) => need > 0)) {
      before.set(board.state);
      const weight = deduce(board, FAST_TECHNIQUES)?.weight ?? Infinity;
      this.effort += Math.min(weight, COST.stall) * board.size;
      if (weight > this.heaviest) {
        board.state.set(before);
        return undefined;
      }
      grade += weight;
    }
    return grade;
  }

  /** Adds the wall that forces the most cells. */
  private addBestWall(draft: Draft, board: EdgeBoard): void {
    const position = board.state.slice();
    const walls = shuffle(this.random, draft.unusedEdges(board.open));
    const gains = walls.map(([cell, next]) => {
      const forced: number[] = [];
      board.cross(cell, board.wayBetween(cell, next));
      propagate(board, FAST_TECHNIQUES.bans, [cell, next], forced, board.size);
      board.state.set(position);
      return forced.length;
    });
    const [cell, next] = walls[gains.indexOf(Math.max(...gains))];
    board.cross(cell, board.wayBetween(cell, next));
    draft.puzzle.walls.push([cell, next]);
  }
}
