import type { Origin } from '../core/game.ts';
import type { Grid } from '../logic/grid.ts';
import type { Hinter } from '../logic/marks.ts';
import type { Order, PuzzleKit } from '../logic/puzzle.ts';
import { choosePuzzle, orderOf, readPuzzle } from './rules/choose.ts';

/** All the slow thinking of a logic game. */
export interface Thoughts<Puzzle> {
  choose: (origin: Omit<Origin, 'options'>) => Puzzle;
  hint: Hinter<Puzzle>;
  solve: (puzzle: Puzzle) => unknown;
  format: (puzzle: Puzzle) => string;
  /** The tidy form of a text that can be played. */
  check: (text: string) => string;
  /** Loads what the others need, so that they work after the connection has gone. */
  prepare: () => void;
}

/** What a mind needs for anything but dealing a generated board. */
export interface Study<Puzzle> {
  kit: PuzzleKit<Puzzle, unknown>;
  hint: Hinter<Puzzle>;
}

export type Question = [id: number, method: keyof Thoughts<unknown>, parameters: unknown[]];
export type Answer = [id: number, value: unknown, failure?: string];

/** Rejects only if its study does not load. */
export type Mind = (question: Question) => Promise<Answer>;

const thoughtsOf = <Puzzle extends Grid>({ kit, hint }: Study<Puzzle>): Thoughts<Puzzle> => ({
  choose: (origin) => choosePuzzle(kit, origin),
  hint,
  solve: (puzzle) => kit.solve(puzzle).solution,
  format: kit.format,
  check: (text) => kit.format(readPuzzle(kit, text)),
  prepare: () => {},
});

/**
 * Deals with `generate` alone, so that the first board does not wait for hints, parser and schemas.
 * In a worker it also listens for the page's questions.
 */
export function serveLazyMind<Puzzle extends Grid>(
  generate: (order: Order) => Puzzle,
  loadStudy: () => Promise<Study<Puzzle>>,
): Mind {
  const mind: Mind = async ([id, method, parameters]) => {
    const order = method === 'choose' && orderOf(parameters[0] as Origin);
    const thought = order ? () => generate(order) : thoughtsOf(await loadStudy())[method];
    try {
      return [id, Reflect.apply(thought, undefined, parameters)];
    } catch (error) {
      return [id, undefined, (error as Error).message];
    }
  };
  // An error that is reported here makes the page give the worker up, and try by itself.
  if ('WorkerGlobalScope' in globalThis)
    addEventListener('message', ({ data }) => void mind(data).then(postMessage, reportError));
  return mind;
}
