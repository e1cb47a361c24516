import type { Message } from '../../core/catalogue.ts';
import { type BoardOrigin, orderOf } from '../../logic/levels.ts';
import type { Order } from '../../logic/puzzle.ts';
import type { WorkerMethods } from './methods.ts';

export type WorkerRequest = [id: number, method: keyof WorkerMethods<unknown>, parameters: unknown[]];
/** A failure is the `reason` of a puzzle's error, or else the text of an unexpected one. */
export type WorkerReply = [id: number, value: unknown, failure?: Message | string];

/** Rejects only if the methods do not load. */
export type WorkerHandler = (request: WorkerRequest) => Promise<WorkerReply>;

/**
 * A generated board needs only `generate`, so the first one does not wait for hints, parser and messages.
 * Inside a worker, the handler also starts to listen for requests.
 */
export function createHandler<Puzzle>(
  generate: (order: Order) => Puzzle,
  loadMethods: () => Promise<{ methods: WorkerMethods<Puzzle> }>,
): WorkerHandler {
  const handle: WorkerHandler = async ([id, name, parameters]) => {
    const order = name === 'choose' && orderOf(parameters[0] as BoardOrigin);
    const method = order ? () => generate(order) : (await loadMethods()).methods[name];
    try {
      return [id, Reflect.apply(method, undefined, parameters)];
    } catch (error) {
      return [id, undefined, (error as { reason?: Message }).reason ?? (error as Error).message];
    }
  };
  // After a reported error, the client stops using the worker and falls back on the main thread.
  if ('WorkerGlobalScope' in globalThis)
    addEventListener('message', ({ data }) => void handle(data).then(postMessage, reportError));
  return handle;
}
