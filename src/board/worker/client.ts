import { GameError } from '../../core/errors.ts';
import { common } from '../../core/messages/common.ts';
import type { Grid } from '../../logic/grid.ts';
import { boardMessages } from '../messages/play.ts';
import type { WorkerCalls, WorkerHandler, WorkerReply, WorkerRequest } from './handler.ts';
import { startWorker } from './start-worker.ts';

type Methods = WorkerCalls<Grid>;

export interface WorkerScript {
  workerUrl: string;
  /** The same code for the main thread, where a page's policy forbids the worker. */
  loadHandler: () => Promise<{ handle: WorkerHandler }>;
}

/** Calls a game's `WorkerCalls`, in a worker that all its elements on the page share. */
export class PuzzleWorkerClient {
  static readonly #byUrl = new Map<string, PuzzleWorkerClient>();
  /** Each is resolved with nothing if the worker fails. */
  readonly #pending = new Map<number, (reply?: WorkerReply) => void>();
  #worker: Worker | undefined;
  #lastId = 0;

  private constructor(private readonly script: WorkerScript) {
    this.#worker = startWorker(new URL(script.workerUrl, import.meta.url));
    this.#worker?.addEventListener('message', ({ data }) => this.#pending.get(data[0])?.(data));
    this.#worker?.addEventListener('error', (event) => {
      event.preventDefault();
      this.#worker = undefined;
      for (const resolve of this.#pending.values()) resolve();
    });
  }

  static of(script: WorkerScript): PuzzleWorkerClient {
    const clients = PuzzleWorkerClient.#byUrl;
    if (!clients.has(script.workerUrl)) clients.set(script.workerUrl, new PuzzleWorkerClient(script));
    return clients.get(script.workerUrl)!;
  }

  /** A client with a worker of its own, for work that may have to be stopped. */
  fork(): PuzzleWorkerClient {
    return new PuzzleWorkerClient(this.script);
  }

  /** For a fork. Its open calls never settle. */
  terminate(): void {
    this.#worker?.terminate();
  }

  async call<Method extends keyof Methods>(
    method: Method,
    ...parameters: Parameters<Methods[Method]>
  ): Promise<ReturnType<Methods[Method]>> {
    const request: WorkerRequest = [++this.#lastId, method, parameters];
    const [, value, failure] = (await this.#inWorker(request)) ?? (await this.#onMainThread(request));
    if (failure === undefined) return value as ReturnType<Methods[Method]>;
    const reason = typeof failure === 'string' ? common.verbatim({ text: failure }) : failure;
    throw new GameError('bad-puzzle', reason);
  }

  async #inWorker(request: WorkerRequest): Promise<WorkerReply | undefined> {
    if (!this.#worker) return undefined;
    const [id] = request;
    this.#worker.postMessage(request);
    const reply = await new Promise<WorkerReply | undefined>((resolve) => this.#pending.set(id, resolve));
    this.#pending.delete(id);
    return reply;
  }

  async #onMainThread(request: WorkerRequest): Promise<WorkerReply> {
    try {
      return await (await this.script.loadHandler()).handle(request);
    } catch {
      throw new GameError('load-failed', boardMessages.loadFailed);
    }
  }
}
