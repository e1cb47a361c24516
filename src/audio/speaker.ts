import type { Settings } from '../core/settings.ts';
import type { Engine } from './engine.ts';
import type { GamePhase, Soundtrack } from './soundtrack.ts';

/** An element's sound. It holds only what must happen inside a gesture; the engine loads later. */
export class Speaker<Event> {
  #context: AudioContext | undefined;
  #engine: Engine<Event> | undefined;
  #build: ((context: AudioContext) => Engine<Event>) | undefined;
  #scene: GamePhase | undefined;
  #settings: Settings = {};

  /** Call it synchronously in every gesture: browsers start and resume sound nowhere else. */
  wake(): void {
    // A touch counts only once it lifts, and a context made sooner logs a warning.
    if (navigator.userActivation?.hasBeenActive === false) return;
    this.#context ??= new AudioContext();
    // It is refused if `close` comes first or a call holds the device; the next gesture asks again.
    this.#context.resume().catch(() => {});
    this.#follow();
  }

  async load(soundtrack: Soundtrack<Event>): Promise<void> {
    const { Engine } = await import('./engine.ts');
    this.#build = (context) => new Engine(context, soundtrack);
    this.#follow();
  }

  play(event: Event): void {
    this.#engine?.play(event);
  }

  /** Without a scene, the sound fades and the context is suspended. */
  update(scene: GamePhase | undefined, settings: Settings): void {
    this.#scene = scene;
    this.#settings = settings;
    this.#follow();
  }

  /** Gives up the context until the next `wake`. */
  close(): void {
    void this.#context?.close();
    this.#engine?.stop();
    this.#context = this.#engine = undefined;
  }

  #follow(): void {
    if (this.#context) this.#engine ??= this.#build?.(this.#context);
    this.#engine?.update(this.#scene, this.#settings);
  }
}
