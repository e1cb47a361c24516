import type { ReactiveControllerHost } from 'lit';

/** State that screens and other listeners keep up with. */
export abstract class Publisher<News = void> {
  readonly #listeners = new Set<(news: News) => void>();

  /** Calls `listener` after each change from now on. Returns a function that stops it. */
  subscribe(listener: (news: News) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Calls `listener` with each change while `host` is on the page. By default, that renders it again. */
  follow(host: ReactiveControllerHost, listener: (news: News) => void = () => host.requestUpdate()): void {
    host.addController({
      hostConnected: () => this.#listeners.add(listener),
      hostDisconnected: () => this.#listeners.delete(listener),
    });
  }

  protected tell(news: News): void {
    for (const listener of this.#listeners) listener(news);
  }
}
