import type { Settings } from '../core/settings.ts';
import { easeParam } from './mixer.ts';
import type { GamePhase, Soundtrack } from './soundtrack.ts';
import { SoundtrackPlayer } from './soundtrack-player.ts';

const TIMER_MS = 35;
const FADE = 0.1;
/** Long enough for the fade to finish. */
const SUSPEND_DELAY_MS = 125;

/** Drives a `SoundtrackPlayer` from a timer. While there is nothing to hear, the timer stops and the context is suspended. */
export class RealtimePlayer<Event> {
  readonly #player: SoundtrackPlayer<Event>;
  #audible = true;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly context: AudioContext,
    soundtrack: Soundtrack<Event>,
  ) {
    this.#player = new SoundtrackPlayer(context, soundtrack);
    // A gesture resumes the context even while the game is silent; the timer suspends it again.
    context.addEventListener('statechange', this.#startIfRunning);
    this.#start();
  }

  update(phase: GamePhase | undefined, settings: Settings): void {
    const audible = phase !== undefined && !settings.muted;
    if (audible) this.#player.update(phase, settings);
    if (audible === this.#audible) return;
    this.#audible = audible;
    easeParam(this.#player.mixer.master.gain, Number(audible), this.context.currentTime, FADE);
    // If this is refused, the next gesture asks again.
    if (audible) this.context.resume().catch(() => {});
    this.#stop();
    this.#start();
  }

  play(event: Event): void {
    if (this.#audible) this.#player.play(event);
  }

  /** A context that is closing can still report that an earlier request has resumed it. */
  close(): void {
    this.context.removeEventListener('statechange', this.#startIfRunning);
    this.#stop();
    this.#player.mixer.disconnect();
  }

  readonly #startIfRunning = (): void => {
    if (this.context.state === 'running') this.#start();
  };

  #stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #start(): void {
    this.#timer ??= setInterval(() => this.#onTimer(), this.#audible ? TIMER_MS : SUSPEND_DELAY_MS);
  }

  #onTimer(): void {
    if (this.#audible) return this.#player.advance();
    this.#stop();
    // It is refused if the context closes first.
    this.context.suspend().catch(() => {});
  }
}
