import { GameError } from '../core/errors.ts';
import type { Answer, Mind, Question, Thoughts } from './mind.ts';

export interface MindSource {
  workerUrl: string;
  /** The same code for the main thread, where a page's policy forbids the worker. */
  loadMind: () => Promise<{ mind: Mind }>;
}

/** Asks a game's mind, in a worker that all its elements on the page share. */
export class Thinker<Puzzle> {
  static readonly #all = new Map<string, unknown>();
  readonly #waiting = new Map<number, (answer: Answer | undefined) => void>();
  #worker: Worker | undefined;
  #asked = 0;

  private constructor(private readonly source: MindSource) {
    const url = new URL(source.workerUrl, import.meta.url);
    // A worker's script must be of the page's origin, but what it imports need not be.
    const importer = new Blob([`import ${JSON.stringify(url)}`], { type: 'text/javascript' });
    this.#worker = new Worker(url.origin === origin ? url : URL.createObjectURL(importer), {
      type: 'module',
    });
    this.#worker.addEventListener('message', ({ data }: MessageEvent<Answer>) =>
      this.#waiting.get(data[0])?.(data),
    );
    this.#worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.#worker = undefined;
      for (const giveUp of this.#waiting.values()) giveUp(undefined);
    });
  }

  static of<Puzzle>(source: MindSource): Thinker<Puzzle> {
    const all = Thinker.#all;
    if (!all.has(source.workerUrl)) all.set(source.workerUrl, new Thinker(source));
    return all.get(source.workerUrl) as Thinker<Puzzle>;
  }

  async ask<Method extends keyof Thoughts<Puzzle>>(
    method: Method,
    ...parameters: Parameters<Thoughts<Puzzle>[Method]>
  ): Promise<ReturnType<Thoughts<Puzzle>[Method]>> {
    const question: Question = [++this.#asked, method, parameters];
    const [, value, failure] = (await this.#askWorker(question)) ?? (await this.#askHere(question));
    if (failure !== undefined) throw new GameError('bad-puzzle', failure);
    return value as ReturnType<Thoughts<Puzzle>[Method]>;
  }

  async #askWorker(question: Question): Promise<Answer | undefined> {
    if (!this.#worker) return undefined;
    this.#worker.postMessage(question);
    const answer = await new Promise<Answer | undefined>((resolve) =>
      this.#waiting.set(question[0], resolve),
    );
    this.#waiting.delete(question[0]);
    return answer;
  }

  async #askHere(question: Question): Promise<Answer> {
    try {
      return await (await this.source.loadMind()).mind(question);
    } catch {
      throw new GameError('load-failed', 'The puzzles did not load. Check the connection.');
    }
  }
}
