// The entry of each worker thread: all the work that could hold up a request.
import { GameError } from '../core/errors.ts';
import { brief } from './coach/brief.ts';
import { judge } from './leaderboards/judge.ts';
import { Refused } from './refusal.ts';

const tasks = { judge, brief };
export type Tasks = typeof tasks;

/** An error loses its class between threads, so a refusal travels as data. */
export type Answer<Value> = { value: Value } | { refusal: ConstructorParameters<typeof Refused> };

export default function work([task, input]: [keyof Tasks, never]): Answer<unknown> {
  try {
    return { value: tasks[task](input) };
  } catch (error) {
    if (error instanceof Refused) return { refusal: [error.statusCode, error.code, error.message] };
    if (error instanceof GameError) return { refusal: [422, error.code, error.message] };
    throw error;
  }
}
