import type { ReactiveController } from 'lit';
import type { GameHost } from '../host.ts';
import type { RunController } from '../run-controller.ts';

const RELEASE_AFTER_MS = 10_000;

/** Knows whether anyone can see the element. It pauses a game that the player leaves, and starts an `autoplay` one. */
export class VisibilityController implements ReactiveController {
  inSight = false;
  /** Removed, or long out of sight. Browsers allow few WebGL and audio contexts, so it should give up its own. */
  dormant = false;
  /** Resolves once `inSight` can be trusted. */
  known: Promise<void> = Promise.resolve();

  #onScreen = false;
  #connection: AbortController | undefined;
  #dormancyTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: GameHost,
    private readonly runs: RunController,
  ) {
    runs.events.on('change', () => {
      if (host.autoplay && this.inSight && runs.state === 'idle') runs.start();
    });
    host.addController(this);
  }

  hostConnected(): void {
    if (this.#connection) return;
    const { signal } = (this.#connection = new AbortController());
    document.addEventListener('visibilitychange', () => this.#check(), { signal });
    for (const type of ['blur', 'pagehide']) addEventListener(type, () => this.#pause(), { signal });
    this.known = new Promise((resolve) => {
      const observer = new IntersectionObserver((entries) => {
        this.#onScreen = entries.at(-1)!.isIntersecting;
        this.#check();
        resolve();
      });
      observer.observe(this.host);
      signal.addEventListener('abort', () => resolve(observer.disconnect()));
      // A hidden tab observes nothing until it is shown.
      if (document.hidden) resolve();
    });
  }

  hostDisconnected(): void {
    // A move in the DOM is a removal and an insertion, and play should go on through it.
    queueMicrotask(() => {
      if (this.host.isConnected) return;
      this.#connection?.abort();
      this.#connection = undefined;
      this.#onScreen = false;
      this.#check();
      this.#pause();
      this.#becomeDormant();
    });
  }

  /** A run that is still loading keeps its order to start. */
  #pause(): void {
    if (this.runs.live) this.runs.pause();
  }

  #becomeDormant(): void {
    clearTimeout(this.#dormancyTimer);
    this.dormant = true;
    this.runs.notify();
  }

  #check(): void {
    const inSight = this.#onScreen && !document.hidden;
    if (inSight === this.inSight) return;
    this.inSight = inSight;
    this.dormant = false;
    clearTimeout(this.#dormancyTimer);
    if (!inSight) {
      this.#pause();
      this.#dormancyTimer = setTimeout(() => this.#becomeDormant(), RELEASE_AFTER_MS);
    }
    this.runs.notify();
  }
}
