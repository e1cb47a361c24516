import type { Settings } from '../core/settings.ts';
import type { RealtimePlayer } from './realtime-player.ts';
import type { GamePhase, Soundtrack } from './soundtrack.ts';

/** An element's sound. It holds only what must happen inside a gesture; the player loads later. */
export class GameAudio<Event> {
  #context: AudioContext | undefined;
  #player: RealtimePlayer<Event> | undefined;
  #createPlayer: ((context: AudioContext) => RealtimePlayer<Event>) | undefined;
  #soundtrack: Soundtrack<Event> | undefined;
  #phase: GamePhase | undefined;
  #settings: Settings = {};

  /** Call it synchronously in every gesture: browsers start and resume sound nowhere else. */
  wake(): void {
    // A touch counts only once it lifts, and a context made sooner logs a warning.
    if (navigator.userActivation?.hasBeenActive === false) return;
    this.#context ??= new AudioContext();
    // It is refused if `close` comes first or a call holds the device; the next gesture asks again.
    this.#context.resume().catch(() => {});
    this.#syncPlayer();
  }

  async load(soundtrack: Soundtrack<Event>): Promise<void> {
    this.#soundtrack = soundtrack;
    const { RealtimePlayer } = await import('./realtime-player.ts');
    if (soundtrack !== this.#soundtrack) return;
    this.#createPlayer = (context) => new RealtimePlayer(context, soundtrack);
    this.#syncPlayer();
  }

  /** Stays silent until the next `load`. */
  unload(): void {
    this.#player?.close();
    this.#soundtrack = this.#createPlayer = this.#player = undefined;
  }

  play(event: Event): void {
    this.#player?.play(event);
  }

  /** Without a phase, the sound fades and the context is suspended. */
  update(phase: GamePhase | undefined, settings: Settings): void {
    this.#phase = phase;
    this.#settings = settings;
    this.#syncPlayer();
  }

  /** Gives up the context until the next `wake`. */
  close(): void {
    void this.#context?.close();
    this.#player?.close();
    this.#context = this.#player = undefined;
  }

  #syncPlayer(): void {
    if (this.#context) this.#player ??= this.#createPlayer?.(this.#context);
    this.#player?.update(this.#phase, this.#settings);
  }
}
