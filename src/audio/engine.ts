import type { Settings } from '../core/settings.ts';
import { settle } from './mixer.ts';
import type { GamePhase, Soundtrack } from './soundtrack.ts';
import { Studio } from './studio.ts';

const BEAT_MS = 35;
const FADE = 0.1;
/** Long enough for the fade to finish. */
const LAST_BEAT_MS = 125;

/** Runs a studio in real time. While there is nothing to hear, it has no timer and its context sleeps. */
export class Engine<Event> {
  readonly #studio: Studio<Event>;
  #audible = true;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly context: AudioContext,
    soundtrack: Soundtrack<Event>,
  ) {
    this.#studio = new Studio(context, soundtrack);
    // A gesture resumes the context even while the game is silent; the next beat suspends it again.
    context.addEventListener('statechange', () => {
      if (context.state === 'running') this.#start();
    });
    this.#start();
  }

  update(scene: GamePhase | undefined, settings: Settings): void {
    const audible = scene !== undefined && !settings.muted;
    if (audible) this.#studio.update(scene, settings);
    if (audible === this.#audible) return;
    this.#audible = audible;
    settle(this.#studio.mixer.master.gain, Number(audible), this.context.currentTime, FADE);
    // If this is refused, the next gesture asks again.
    if (audible) this.context.resume().catch(() => {});
    this.stop();
    this.#start();
  }

  play(event: Event): void {
    if (this.#audible) this.#studio.play(event);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #start(): void {
    this.#timer ??= setInterval(() => this.#beat(), this.#audible ? BEAT_MS : LAST_BEAT_MS);
  }

  #beat(): void {
    if (this.#audible) return this.#studio.sequencer.advance();
    this.stop();
    void this.context.suspend();
  }
}
