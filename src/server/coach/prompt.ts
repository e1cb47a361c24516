// Runs in a worker thread.
import { is } from 'valibot';
import { completeSetup } from '../../core/setup.ts';
import type { CoachRequest } from '../../progress/board-protocol.ts';
import type { CoachPrompt } from '../../progress/game-manifest.ts';
import { ApiError } from '../errors.ts';
import type { LoadedGame } from '../games.ts';
import { initialStateOf } from '../initial-state.ts';
import { requestErrors } from '../messages/requests.ts';

/** Deals the board and finds the hint again. The request only chooses these, so none of its text reaches the prompt. */
export function* buildPrompt(
  { definition, coaching }: LoadedGame,
  request: CoachRequest,
): Generator<void, CoachPrompt> {
  const setup = completeSetup(definition, request.setup);
  const initial = initialStateOf(definition, { setup, seed: setup.seed ?? request.seed, options: {} });
  const state = { ...(initial as object), marks: request.marks };
  if (!is(definition.rules.stateSchema, state))
    throw new ApiError(422, 'bad-position', requestErrors.badPosition);
  yield;
  return coaching!(state);
}
