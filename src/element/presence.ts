import type { ReactiveController, ReactiveControllerHost } from 'lit';

export interface PresenceHooks {
  /** `inSight`, `reducedMotion` or `dark` has changed. */
  changed(): void;
  /** The player has turned to something else. */
  left(): void;
  /** The player is back, perhaps from another tab. */
  returned(): void;
  /** The app has merged in saves from another device. */
  synced(): void;
  /** Removed, or long out of sight: time to give up what is scarce. */
  gone(): void;
}

const LONG_OUT_OF_SIGHT = 10_000;

/** Knows whether anyone can see the element, and what they prefer. */
export class Presence implements ReactiveController {
  inSight = false;
  reducedMotion = false;
  dark = false;
  /** Resolves once `inSight` can be trusted. */
  known: Promise<void> = Promise.resolve();

  #onScreen = false;
  #connection: AbortController | undefined;
  #farewell: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly hooks: PresenceHooks,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    if (this.#connection) return;
    const { signal } = (this.#connection = new AbortController());
    const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
    const dark = matchMedia('(prefers-color-scheme: dark)');
    const readPreferences = (): void => {
      this.reducedMotion = reducedMotion.matches;
      this.dark = dark.matches;
      this.hooks.changed();
    };
    for (const query of [reducedMotion, dark]) query.addEventListener('change', readPreferences, { signal });
    document.addEventListener('visibilitychange', () => this.#look(), { signal });
    addEventListener('blur', () => this.hooks.left(), { signal });
    addEventListener('pagehide', () => this.hooks.left(), { signal });
    addEventListener('focus', () => this.hooks.returned(), { signal });
    addEventListener('pocket-arcade-synced', () => this.hooks.synced(), { signal });

    this.known = new Promise((resolve) => {
      const observer = new IntersectionObserver((entries) => {
        this.#onScreen = entries.at(-1)!.isIntersecting;
        this.#look();
        resolve();
      });
      observer.observe(this.host);
      signal.addEventListener('abort', () => resolve(observer.disconnect()));
      // A hidden tab observes nothing until it is shown.
      if (document.hidden) resolve();
    });
    // This can run inside the constructor, before the owner is ready for its hooks.
    queueMicrotask(readPreferences);
  }

  hostDisconnected(): void {
    // A move in the DOM is a removal and an insertion, and play should go on through it.
    queueMicrotask(() => {
      if (this.host.isConnected) return;
      this.#connection?.abort();
      this.#connection = undefined;
      this.#onScreen = false;
      this.#look();
      clearTimeout(this.#farewell);
      this.hooks.left();
      this.hooks.gone();
    });
  }

  #look(): void {
    const inSight = this.#onScreen && !document.hidden;
    if (inSight === this.inSight) return;
    this.inSight = inSight;
    clearTimeout(this.#farewell);
    if (inSight) this.hooks.returned();
    else {
      this.hooks.left();
      this.#farewell = setTimeout(() => this.hooks.gone(), LONG_OUT_OF_SIGHT);
    }
    this.hooks.changed();
  }
}
