import { seeded, shuffle } from '../../../core/random.ts';
import type { Shape } from '../../../logic/shape.ts';
import { Topology } from '../../../logic/topology.ts';
import { type Change, type Lines, type Solver, withChanges, withinLimit, withoutSpare } from './methods.ts';
import { stepsOnlyIn } from './steps.ts';

/** Changes that keep one solution and work against a rival. */
export type Clues<Puzzle> = (puzzle: Puzzle, kept: Lines, rival: Lines) => Change<Puzzle>[];

export interface PathSolver<Puzzle> extends Pick<Solver<Puzzle>, 'solutionsOf' | 'whyUnsolvable'> {
  numberClues: Clues<Puzzle>;
  /** Single changes to the numbers, which might give a board a solution. */
  numberRepairs: (puzzle: Puzzle, topology: Topology) => Change<Puzzle>[];
  /** Single changes that might leave one solution. They are tried in the time that is left. */
  guesses?: (puzzle: Puzzle, topology: Topology) => Change<Puzzle>[];
}

const ATTEMPTS = 8;
/** For each of the first few clues, this many candidates are tried in case one is enough. */
const LOOK_AHEAD = { clues: 3, candidates: 12 };

const wallClues = <Puzzle extends Shape>(_: Puzzle, kept: Lines, rival: Lines): Change<Puzzle>[] =>
  stepsOnlyIn(rival, kept).map((wall) => ({
    cells: wall,
    apply: (puzzle) => ({ ...puzzle, walls: [...(puzzle.walls ?? []), wall] }),
  }));

const wallRepairs = <Puzzle extends Shape>({ walls = [] }: Puzzle): Change<Puzzle>[] =>
  walls.map((wall) => ({
    cells: wall,
    apply: (puzzle) => ({ ...puzzle, walls: puzzle.walls!.filter((other) => other !== wall) }),
  }));

/** The cells that a number could move to in one step. */
export const freeCellsBeside = (topology: Topology, cell: number, numbered: number[]): number[] =>
  topology
    .neighboursOf(cell)
    .filter((next) => !numbered.includes(next) && topology.facing(next, 0) === topology.facing(next, 1));

class ChangeFinder<Puzzle extends Shape> {
  readonly #random = seeded('changes');

  constructor(
    private readonly solver: PathSolver<Puzzle>,
    private readonly hasTime: () => boolean,
  ) {}

  find(puzzle: Puzzle): Change<Puzzle>[] | undefined {
    const solutions = this.#solve(puzzle);
    if (solutions.length === 1) return [];
    const found = solutions.length > 0 ? this.#fewestClues(puzzle, solutions) : this.#repair(puzzle);
    if (found?.length === 1) return found;
    const guesses = shuffle(this.#random, this.solver.guesses?.(puzzle, new Topology(puzzle)) ?? []);
    const lucky = guesses.find(({ apply }) => this.#isUnique(apply(puzzle)));
    return lucky ? [lucky] : found;
  }

  #solve(puzzle: Puzzle): Lines[] {
    return this.solver.whyUnsolvable?.(puzzle) ? [] : this.solver.solutionsOf(puzzle);
  }

  #isUnique(puzzle: Puzzle): boolean {
    return this.hasTime() && withinLimit(() => this.#solve(puzzle))?.length === 1;
  }

  /** One change that gives the board a solution, and then what clues it needs. */
  #repair(puzzle: Puzzle): Change<Puzzle>[] | undefined {
    let loose: { change: Change<Puzzle>; solutions: Lines[] } | undefined;
    for (const change of [
      ...wallRepairs(puzzle),
      ...this.solver.numberRepairs(puzzle, new Topology(puzzle)),
    ]) {
      if (!this.hasTime()) break;
      const solutions = withinLimit(() => this.#solve(change.apply(puzzle))) ?? [];
      if (solutions.length === 1) return [change];
      if (solutions.length > 1) loose ??= { change, solutions };
    }
    const clues = loose && this.#fewestClues(loose.change.apply(puzzle), loose.solutions);
    return clues && [loose!.change, ...clues];
  }

  /** Of equally few, it takes the kind of clue that the board has already. */
  #fewestClues(puzzle: Puzzle, solutions: Lines[]): Change<Puzzle>[] | undefined {
    const kinds: Clues<Puzzle>[] = [this.solver.numberClues, wallClues];
    if (puzzle.walls?.length) kinds.reverse();
    let best: Change<Puzzle>[] | undefined;
    for (let attempt = 0; attempt < ATTEMPTS && best?.length !== 1 && (!best || this.hasTime()); attempt++) {
      const kept = solutions[attempt % 2];
      const found = withinLimit(() => this.#cluesFor(puzzle, kept, kinds[(attempt >> 1) % 2]));
      if (found && (!best || found.length < best.length)) best = found;
    }
    return best;
  }

  #cluesFor(puzzle: Puzzle, kept: Lines, preferred: Clues<Puzzle>): Change<Puzzle>[] {
    const clues: Change<Puzzle>[] = [];
    for (let board = puzzle; ; board = clues.at(-1)!.apply(board)) {
      const rival = this.solver.solutionsOf(board).find((lines) => stepsOnlyIn(lines, kept).length > 0);
      if (!rival) return withoutSpare(clues, (fewer) => this.#isUnique(withChanges(puzzle, fewer)));
      const offered = preferred(board, kept, rival);
      const candidates = shuffle(this.#random, offered.length > 0 ? offered : wallClues(board, kept, rival));
      const tried = candidates.slice(0, clues.length < LOOK_AHEAD.clues ? LOOK_AHEAD.candidates : 0);
      clues.push(tried.find(({ apply }) => this.#isUnique(apply(board))) ?? candidates[0]);
    }
  }
}

export const pathChanges =
  <Puzzle extends Shape>(solver: PathSolver<Puzzle>): Solver<Puzzle>['changesFor'] =>
  (puzzle, hasTime) =>
    new ChangeFinder(solver, hasTime).find(puzzle);
