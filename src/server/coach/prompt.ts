// Runs in a worker thread.
import { is } from 'valibot';
import { completeSetup } from '../../core/setup.ts';
import { type Grid, nameCell } from '../../logic/grid.ts';
import type { CoachRequest } from '../../progress/board-protocol.ts';
import { GAMES } from '../games.ts';
import { initialStateOf } from '../initial-state.ts';
import { ApiError } from '../errors.ts';
import { SUBJECTS } from './subjects.ts';

export interface CoachPrompt {
  /** The hint's own words. */
  sentence: string;
  prompt: string;
}

/** Deals the board and finds the hint again. The request only chooses these, so none of its text reaches the prompt. */
export function* buildPrompt({
  game,
  setup: asked,
  seed,
  marks,
}: CoachRequest & { game: string }): Generator<void, CoachPrompt> {
  const { definition } = GAMES[game];
  const setup = completeSetup(definition, asked);
  const opening = initialStateOf(definition, { setup, seed: setup.seed ?? seed, options: {} }) as {
    puzzle: Grid;
  };
  if (!is(definition.rules.stateSchema, { ...opening, marks }))
    throw new ApiError(422, 'bad-position', 'That is not an unsolved position on this board.');

  yield;
  const { puzzle } = opening;
  const subject = SUBJECTS[game];
  const { sentence, focus, cells, move, premise } = subject.hint(puzzle, marks, true);
  const conclusion = move.filter(([index]) => !premise?.some(([earlier]) => earlier === index));
  const prompt = [
    subject.primer,
    subject.picture(puzzle, marks),
    ...(premise ? [`Easy steps that the hint takes as played: ${subject.describe(puzzle, premise)}.`] : []),
    `The hint, about ${nameCell(puzzle, focus)}: ${sentence}`,
    `Other cells that it rests on: ${cells.map((cell) => nameCell(puzzle, cell)).join('; ') || 'none'}.`,
    `What follows: ${subject.describe(puzzle, conclusion)}.`,
  ].join('\n\n');
  return { sentence, prompt };
}
