/** A value that is there at once where nothing has to be waited for, so that `restart()` has happened when it returns. */
export type MaybePromise<T> = T | Promise<T>;

export const whenReady = <T, R>(value: MaybePromise<T>, next: (value: T) => R): MaybePromise<R> =>
  value instanceof Promise ? value.then(next) : next(value);
