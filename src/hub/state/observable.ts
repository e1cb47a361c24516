import type { ReactiveControllerHost } from 'lit';

/** State that tells its listeners when it changes. */
export abstract class Observable<Change = void> {
  readonly #listeners = new Set<(change: Change) => void>();

  /** Calls `listener` after each change from now on. Returns a function that stops it. */
  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Calls `listener` with each change while `host` is on the page. By default, that renders it again. */
  follow(
    host: ReactiveControllerHost,
    listener: (change: Change) => void = () => host.requestUpdate(),
  ): void {
    host.addController({
      hostConnected: () => this.#listeners.add(listener),
      hostDisconnected: () => this.#listeners.delete(listener),
    });
  }

  protected notify(change: Change): void {
    for (const listener of this.#listeners) listener(change);
  }
}
