import type { Message } from '../../../core/catalogue.ts';
import { SearchLimitError } from '../../../logic/errors.ts';
import { puzzleErrors } from '../../../logic/messages/errors.ts';
import type { Cause, Difficulty } from '../../../logic/puzzle.ts';

/** A solution as lists of cells: its paths, or its arrows in the order that they leave. */
export type Lines = number[][];

export type Verdict =
  | { kind: 'none'; reason: Message; cell?: number }
  | { kind: 'one'; solution: Lines; difficulty?: Difficulty }
  | { kind: 'several'; solution: Lines; other: Lines }
  | { kind: 'undecided' };

export interface Change<Puzzle> {
  /** Where it shows. */
  cells: number[];
  apply: (puzzle: Puzzle) => Puzzle;
}

/** A board with one solution, and the cells of each change that led to it. */
export interface Suggestion<Puzzle> {
  puzzle: Puzzle;
  changes: number[][];
}

export interface Solver<Puzzle> {
  /** Two stand for several. It may throw `SearchLimitError`. */
  solutionsOf: (puzzle: Puzzle) => Lines[];
  whyUnsolvable?: (puzzle: Puzzle) => Cause | undefined;
  /** Undefined for a board that the grades do not suit. */
  difficultyOf: (puzzle: Puzzle) => Difficulty | undefined;
  /** The fewest changes that it finds to leave one solution. Once `hasTime` is false, it settles for what it has. */
  changesFor: (puzzle: Puzzle, hasTime: () => boolean) => Change<Puzzle>[] | undefined;
}

/** The studio's slow work, which a worker does. */
export interface StudioMethods<Puzzle> {
  examine: (puzzle: Puzzle) => Verdict;
  rate: Solver<Puzzle>['difficultyOf'];
  suggest: (puzzle: Puzzle, milliseconds: number) => Suggestion<Puzzle> | undefined;
  /** Only loads these methods, so that no time limit counts the network. */
  preloadStudio: () => void;
}

export const withChanges = <Puzzle>(puzzle: Puzzle, changes: Change<Puzzle>[]): Puzzle =>
  changes.reduce((changed, { apply }) => apply(changed), puzzle);

/** Drops each change that the others do without. */
export function withoutSpare<Item>(changes: Item[], suffice: (fewer: Item[]) => boolean): Item[] {
  return changes.reduce((kept, change) => {
    const fewer = kept.filter((other) => other !== change);
    return suffice(fewer) ? fewer : kept;
  }, changes);
}

/** Undefined if the search gives up. */
export function withinLimit<Result>(search: () => Result): Result | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof SearchLimitError) return undefined;
    throw error;
  }
}

export function studioMethods<Puzzle>(solver: Solver<Puzzle>): StudioMethods<Puzzle> {
  function verdictOn(puzzle: Puzzle): Verdict {
    const cause = solver.whyUnsolvable?.(puzzle);
    if (cause) return { kind: 'none', ...cause };
    const [solution, other] = solver.solutionsOf(puzzle);
    if (other) return { kind: 'several', solution, other };
    return solution ? { kind: 'one', solution } : { kind: 'none', reason: puzzleErrors.noSolution };
  }
  return {
    examine: (puzzle) => withinLimit(() => verdictOn(puzzle)) ?? { kind: 'undecided' },
    rate: solver.difficultyOf,
    suggest(puzzle, milliseconds) {
      const end = performance.now() + milliseconds;
      const changes = withinLimit(() => solver.changesFor(puzzle, () => performance.now() < end));
      return changes && { puzzle: withChanges(puzzle, changes), changes: changes.map(({ cells }) => cells) };
    },
    preloadStudio: () => {},
  };
}
