import type { Message } from '../../core/catalogue.ts';
import type { Order } from '../../logic/puzzle.ts';
import type { StudioMethods } from '../studio/solving/methods.ts';
import type { WorkerMethods } from './methods.ts';

type Generate<Puzzle> = (order: Order) => Puzzle;

export type WorkerCalls<Puzzle> = WorkerMethods<Puzzle> &
  StudioMethods<Puzzle> & { generate: Generate<Puzzle> };

export type WorkerRequest = [id: number, method: keyof WorkerCalls<unknown>, parameters: unknown[]];
/** A failure is the `reason` of a puzzle's error, or else the text of an unexpected one. */
export type WorkerReply = [id: number, value: unknown, failure?: Message | string];

/** Rejects only if the code for the request does not load. */
export type WorkerHandler = (request: WorkerRequest) => Promise<WorkerReply>;

const isForStudio = (name: string): name is keyof StudioMethods<unknown> =>
  ['examine', 'rate', 'suggest', 'preloadStudio'].includes(name);

/**
 * A plain board needs only `generate`, so the first one does not wait for hints, parser, messages or packs.
 * Inside a worker, the handler also starts to listen for requests.
 */
export function createHandler<Puzzle>(
  generate: Generate<Puzzle>,
  loadMethods: () => Promise<{ methods: WorkerMethods<Puzzle> }>,
  loadPacks?: () => Promise<{ generatePack: Generate<Puzzle> }>,
  loadStudio?: () => Promise<{ methods: StudioMethods<Puzzle> }>,
): WorkerHandler {
  const generatorOf = async ({ pack }: Order): Promise<Generate<Puzzle>> =>
    pack ? (await loadPacks!()).generatePack : generate;
  const handle: WorkerHandler = async ([id, name, parameters]) => {
    let method;
    if (name === 'generate') method = await generatorOf(parameters[0] as Order);
    else if (isForStudio(name)) method = (await loadStudio!()).methods[name];
    else method = (await loadMethods()).methods[name];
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
