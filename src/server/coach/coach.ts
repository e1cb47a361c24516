import { LRUCache } from 'lru-cache';
import { inEnglish } from '../../core/translate.ts';
import type { CoachReply } from '../../progress/board-protocol.ts';
import type { CoachPrompt } from '../../progress/game-manifest.ts';
import { hashOf } from '../accounts/secrets.ts';
import { askModel, type Endpoint, type ModelError } from './model.ts';

const CACHED = 2000;
/** From everybody together, so that the bill has a ceiling however many addresses ask. */
export const QUESTIONS_AN_HOUR = 600;
const HOUR = 3_600_000;

/** Asks the model once for each prompt, and falls back on the solver's sentence. */
export class Coach {
  /** Requests for one prompt share a single call to the model. A failure is not cached. */
  readonly #answers = new LRUCache<string, string, string>({
    max: CACHED,
    fetchMethod: (_key, _stale, { context: prompt }) => this.#ask(prompt),
  });
  #hour = 0;
  #asked = 0;

  constructor(
    private readonly endpoint: Endpoint | undefined,
    private readonly now: () => number,
    private readonly warn: (message: string) => void,
  ) {}

  async explain({ sentence, prompt }: CoachPrompt): Promise<CoachReply> {
    const text = await this.#answers.fetch(hashOf(prompt), { context: prompt });
    return text
      ? { text, source: 'model' }
      : { text: inEnglish(sentence), source: 'solver', reason: sentence };
  }

  async #ask(prompt: string): Promise<string | undefined> {
    if (!this.endpoint || !this.#mayAsk()) return undefined;
    return askModel(this.endpoint, prompt).catch(({ message }: ModelError) => {
      this.warn(`The coach's model gave no answer: ${message}.`);
      return undefined;
    });
  }

  #mayAsk(): boolean {
    const hour = Math.floor(this.now() / HOUR);
    if (hour !== this.#hour) [this.#hour, this.#asked] = [hour, 0];
    if (++this.#asked === QUESTIONS_AN_HOUR + 1)
      this.warn('The coach has used up its questions for this hour.');
    return this.#asked <= QUESTIONS_AN_HOUR;
  }
}
