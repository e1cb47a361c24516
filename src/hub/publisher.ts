import type { ReactiveControllerHost } from 'lit';

/** State that screens and other listeners keep up with. */
export abstract class Publisher<News = void> {
  readonly #listeners = new Set<(news: News) => void>();

  /** Calls `listener` after each change from now on. Returns a function that stops it. */
  subscribe(listener: (news: News) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Renders `host` again with each change, while it is on the page. */
  follow(host: ReactiveControllerHost): void {
    const update = (): void => host.requestUpdate();
    host.addController({
      hostConnected: () => this.#listeners.add(update),
      hostDisconnected: () => this.#listeners.delete(update),
    });
  }

  protected tell(news: News): void {
    for (const listener of this.#listeners) listener(news);
  }
}
