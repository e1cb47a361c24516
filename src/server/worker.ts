// The entry of each worker thread: all the work that could hold up a request.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { GameError } from '../core/errors.ts';
import { buildPrompt } from './coach/prompt.ts';
import { ApiError } from './errors.ts';
import { loadGame } from './games.ts';
import { verifyReplay } from './leaderboards/verify.ts';

/** A task yields wherever it can be interrupted. */
const tasks = { verifyReplay, buildPrompt };
export type Tasks = typeof tasks;

/** An error loses its class between threads, so an `ApiError` travels as its arguments. */
export type TaskReply<Value> = { milliseconds: number } & (
  { value: Value } | { error: ConstructorParameters<typeof ApiError> }
);

/** The tasks in a thread take turns of this length, so that a long one holds up no short one. */
const TURN_MILLISECONDS = 10;

export default async function work([task, tag, input]: [keyof Tasks, string, never]): Promise<
  TaskReply<unknown>
> {
  const game = await loadGame(tag);
  const began = performance.now();
  let waited = 0;
  const used = (): number => performance.now() - began - waited;
  try {
    const steps: Generator<void, unknown> = tasks[task](game, input);
    for (let turnEnds = began + TURN_MILLISECONDS; ;) {
      const { done, value } = steps.next();
      if (done) return { value, milliseconds: used() };
      const paused = performance.now();
      if (paused < turnEnds) continue;
      await nextTurn();
      waited += performance.now() - paused;
      turnEnds = performance.now() + TURN_MILLISECONDS;
    }
  } catch (error) {
    if (!(error instanceof ApiError || error instanceof GameError)) throw error;
    const status = error instanceof ApiError ? error.statusCode : 422;
    return { error: [status, error.code, error.reason], milliseconds: used() };
  }
}
