import type { Origin } from '../core/game.ts';
import type { Grid } from '../logic/grid.ts';
import type { Hinter } from '../logic/marks.ts';
import type { PuzzleKit } from '../logic/puzzle.ts';
import { choosePuzzle, readPuzzle } from './rules/choose.ts';

/** All the slow thinking of a logic game. */
export interface Thoughts<Puzzle> {
  choose: (origin: Omit<Origin, 'options'>) => Puzzle;
  hint: Hinter<Puzzle>;
  format: (puzzle: Puzzle) => string;
  /** The tidy form of a text that can be played. */
  check: (text: string) => string;
}

export type Question = [id: number, method: keyof Thoughts<unknown>, parameters: unknown[]];
export type Answer = [id: number, value: unknown, failure?: string];

export type Mind = (question: Question) => Answer;

/** In a worker it also listens for the page's questions. */
export function serveMind<Puzzle extends Grid>(kit: PuzzleKit<Puzzle, unknown>, hint: Hinter<Puzzle>): Mind {
  const thoughts: Thoughts<Puzzle> = {
    choose: (origin) => choosePuzzle(kit, origin),
    hint,
    format: kit.format,
    check: (text) => kit.format(readPuzzle(kit, text)),
  };
  const mind: Mind = ([id, method, parameters]) => {
    try {
      return [id, Reflect.apply(thoughts[method], thoughts, parameters)];
    } catch (error) {
      return [id, undefined, (error as Error).message];
    }
  };
  if ('WorkerGlobalScope' in globalThis) addEventListener('message', ({ data }) => postMessage(mind(data)));
  return mind;
}
