import { below, seeded } from '../../../core/random.ts';
import { cellCount, cellsOfEdge, edgesAlong } from '../../../logic/grid.ts';
import { perturb } from './perturb.ts';
import { assume, reset } from './propagation.ts';
import { readPaths } from './read-paths.ts';
import { route } from './route.ts';
import { search } from './search.ts';
import { USING } from './shapes.ts';
import { distance, spotOf } from './spots.ts';
import { plannedSearch, planSweep } from './sweep-plan.ts';
import type { Budget, Puzzle, Solution } from './types.ts';

/** A patch reaches one to two times this far from its centre, and gets this many steps of search. */
const PATCH = { reach: 5, steps: 1000 };

/** Collects solutions by several methods. Each public method returns true if it has found enough, or all that there are. */
export class SolutionFinder {
  readonly solutions: Solution[] = [];
  /** The puzzle without the rule that every cell is used. */
  private readonly loose: Puzzle;
  /** A join that leaves a cell empty, once one is known. */
  private joinWithGap: Solution | undefined;
  /** The most steps that a list of the taut joins has been given. */
  private swept = 0;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly lines: number[],
  ) {
    this.loose = { ...puzzle, fill: false };
  }

  /** If the forecast is that `most` steps would end the list, it takes those rather than start again later. */
  listTautJoins(steps: number, most = steps): boolean {
    if (this.joinWithGap || steps <= this.swept) return false;
    const side = planSweep(this.loose, steps, most);
    this.swept = side.steps <= most ? most : steps;
    return this.settleByTautJoins((enough) => plannedSearch(side, { steps: this.swept }, enough));
  }

  /** Most boards are settled in less time than it takes to plan a sweep. */
  quickSearch(steps: number): boolean {
    return this.settleByTautJoins((enough) => sweep(this.loose, true, [], { steps }, enough));
  }

  /** Most boards that people make have a solution of this kind, and few dead ends lie before it. */
  listTautFills(steps: number): boolean {
    this.list({ ...this.puzzle, fill: true }, true, steps);
    return this.hasEnough();
  }

  /** A sweep is slow on a board with much room, where solutions are many and easy to find at random. */
  tryRandomRoutes(steps: number): boolean {
    const { puzzle } = this;
    const tied = Array.from({ length: cellCount(puzzle) }, (): number[] => []);
    for (const [a, b] of this.lines.map((edge) => cellsOfEdge(puzzle, edge))) {
      tied[a].push(b);
      tied[b].push(a);
    }
    const random = seeded(`${steps}`);
    const budget = { steps };
    for (let attempt = 0; budget.steps > 0; attempt++) {
      const join = (attempt % 2 ? undefined : this.joinWithGap) ?? route(puzzle, tied, random, budget);
      if (join && (this.offer(join) || this.offer(perturb(puzzle, join, tied, random, budget)))) return true;
      budget.steps -= tied.length;
    }
    return false;
  }

  /** A second solution often differs from the first in one small patch. */
  searchPatches(steps: number): boolean {
    const { puzzle } = this;
    const [first] = this.solutions;
    if (!first || !this.joinWithGap) return false;
    const edges = edgesOf(puzzle, first);
    const random = seeded(`${steps}`);
    for (let left = steps; left > 0 && !this.hasEnough(); left -= PATCH.steps) {
      const centre = spotOf(puzzle.width, below(random, cellCount(puzzle)));
      const reach = PATCH.reach + below(random, PATCH.reach);
      const outside = edges.filter((edge) => distance(centre, spotOf(puzzle.width, edge >> 1)) > reach);
      this.list(puzzle, false, PATCH.steps, outside);
    }
    return this.hasEnough();
  }

  /** Any join can be made taut one path at a time. So moving one path at a time from the taut joins reaches all. */
  listByRerouting(steps: number): boolean {
    if (!this.joinWithGap) return false;
    const { loose } = this;
    const budget = { steps };
    const joins = new Map<string, Solution>();
    const note = (join: Solution): boolean => {
      budget.steps -= cellCount(loose);
      joins.set(join.join(), join);
      return this.offer(join);
    };
    let ended = plannedSearch(planSweep(loose, steps), budget, note);
    for (const join of joins.values()) {
      for (const moved of join) {
        if (!ended || this.hasEnough() || budget.steps < 0) return this.hasEnough();
        const others = join.filter((path) => path !== moved);
        ended = sweep(loose, false, edgesOf(loose, others), budget, note);
      }
    }
    return ended;
  }

  /** Until a join with an empty cell is found, `listTautJoins` is the quicker proof. */
  listAll(steps: number): boolean {
    return !!this.joinWithGap && this.list(this.puzzle, false, steps);
  }

  /** Shortening any join gives a taut one, and empties a cell. So if every taut join is full, there are no others. */
  private settleByTautJoins(list: (enough: (join: Solution) => boolean) => boolean): boolean {
    const ended = list((join) => this.offer(join) || !!this.joinWithGap);
    return this.hasEnough() || (ended && !this.joinWithGap);
  }

  private list(board: Puzzle, taut: boolean, steps: number, kept = this.lines): boolean {
    return sweep(board, taut, kept, { steps }, (join) => this.offer(join));
  }

  private offer(join: Solution): boolean {
    const { puzzle, solutions } = this;
    const isFull = join.reduce((cells, path) => cells + path.length, 0) === cellCount(puzzle);
    if (!isFull) this.joinWithGap = join;
    const isNew = solutions.every((known) => known.join() !== join.join());
    if (isNew && (isFull || !puzzle.fill) && this.keepsLines(join)) solutions.push(join);
    return this.hasEnough();
  }

  private keepsLines(join: Solution): boolean {
    if (this.lines.length === 0) return true;
    const edges = new Set(edgesOf(this.puzzle, join));
    return this.lines.every((edge) => edges.has(edge));
  }

  private hasEnough(): boolean {
    return this.solutions.length >= (this.lines.length > 0 ? 1 : 2);
  }
}

const edgesOf = (puzzle: Puzzle, paths: Solution): number[] =>
  paths.flatMap((path) => edgesAlong(puzzle, path));

/** Searches among the joins that use every edge in `kept`. */
function sweep(
  board: Puzzle,
  taut: boolean,
  kept: number[],
  budget: Budget,
  enough: (join: Solution) => boolean,
): boolean {
  const possible =
    reset(board, taut) && kept.every((edge) => assume(spotOf(board.width, edge >> 1), USING[edge & 1]));
  return !possible || search(board, taut, budget, () => enough(readPaths(board)));
}
