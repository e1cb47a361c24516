import type { ReactiveController } from 'lit';
import { type GameHost, windowOf } from '../host.ts';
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
  /** The one that is being watched. */
  #document: Document | undefined;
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
    const { ownerDocument } = this.host;
    if (this.#document === ownerDocument) return;
    if (this.#document) this.#disconnect();
    this.#document = ownerDocument;
    const view = windowOf(this.host);
    const { signal } = (this.#connection = new AbortController());
    ownerDocument.addEventListener('visibilitychange', () => this.#check(), { signal });
    for (const type of ['blur', 'pagehide']) view.addEventListener(type, () => this.#pause(), { signal });
    this.known = new Promise((resolve) => {
      const observer = new view.IntersectionObserver((entries) => {
        this.#onScreen = entries.at(-1)!.isIntersecting;
        this.#check();
        resolve();
      });
      observer.observe(this.host);
      signal.addEventListener('abort', () => resolve(observer.disconnect()));
      // A hidden tab observes nothing until it is shown.
      if (ownerDocument.hidden) resolve();
    });
  }

  hostDisconnected(): void {
    // A move in the DOM is a removal and an insertion, and play should go on through it.
    queueMicrotask(() => this.host.isConnected || this.#disconnect());
  }

  #disconnect(): void {
    this.#connection?.abort();
    this.#document = undefined;
    this.#onScreen = false;
    this.#check();
    this.#pause();
    this.#becomeDormant();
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
    const inSight = this.#onScreen && !this.host.ownerDocument.hidden;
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
