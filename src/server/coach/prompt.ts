// Runs in a worker thread.
import { is } from 'valibot';
import { baseOf, translatedFor } from '../../core/languages.ts';
import { completeSetup } from '../../core/setup.ts';
import type { CoachRequest } from '../../progress/board-protocol.ts';
import type { CoachPrompt } from '../../progress/game-manifest.ts';
import { ApiError } from '../errors.ts';
import type { LoadedGame } from '../games.ts';
import { initialStateOf } from '../initial-state.ts';
import { requestErrors } from '../messages/requests.ts';

/** In English. Undefined for English itself, and for a tag that names no language. */
function nameOfLanguage(tag = 'en'): string | undefined {
  const language = baseOf(tag);
  if (language === 'en' || !/^[a-z]{2,3}$/.test(language)) return undefined;
  return new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(
    translatedFor(tag) ?? language,
  );
}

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
  const { sentence, prompt } = coaching!(state);
  const language = nameOfLanguage(request.language);
  return { sentence, prompt: language ? `${prompt}\n\nAnswer in ${language}.` : prompt };
}
