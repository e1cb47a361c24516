import type { Settings } from '../core/settings.ts';
import { Channel, Mixer } from './mixer.ts';
import { Sequencer } from './sequencer.ts';
import type { GamePhase, Soundtrack } from './soundtrack.ts';
import { playNote } from './synth.ts';

const MUSIC_IN_MENU = 0.45;
const EFFECTS_ECHO = 0.19;
const EFFECTS_FADE = 0.02;
/** Notes that start in the past lose their attack, and click. */
const EFFECTS_DELAY = 0.01;
/** More notes than this are a blur, and would starve a phone's audio thread. */
const MOST_EFFECT_NOTES = 96;

/** The ear hears ratios, so a slider feels even when its gain is squared. */
const gainOf = (volume: unknown): number => (Number(volume) / 100) ** 2;

/** Plays a soundtrack on any context, live or offline. It keeps no timer. */
export class SoundtrackPlayer<Event> {
  readonly mixer: Mixer;
  readonly sequencer: Sequencer;
  readonly #effects: Channel;
  #effectsGain = 0;
  #scene: [GamePhase, Settings] | undefined;
  /** The end times of the longest-lasting notes. If even the earliest is in the future, the limit is reached. */
  readonly #noteEnds = new Float64Array(MOST_EFFECT_NOTES);

  constructor(
    context: BaseAudioContext,
    private readonly soundtrack: Soundtrack<Event>,
  ) {
    this.mixer = new Mixer(context);
    this.sequencer = new Sequencer(this.mixer);
    this.#effects = new Channel(this.mixer, EFFECTS_ECHO);
  }

  update(phase: GamePhase, settings: Settings): void {
    this.#scene = [phase, settings];
    const music = gainOf(settings.musicVolume) * (phase === 'menu' ? MUSIC_IN_MENU : 1);
    this.sequencer.play(music ? this.soundtrack.music(phase, settings) : undefined, music);
    this.#effectsGain = gainOf(settings.effectsVolume);
    this.#effects.fade(this.#effectsGain, EFFECTS_FADE);
  }

  play(event: Event): void {
    if (this.#scene && this.soundtrack.changesMusic?.(event)) this.update(...this.#scene);
    const effect = this.#effectsGain && this.soundtrack.effect(event);
    if (!effect) return;
    const now = this.mixer.context.currentTime;
    const ends = this.#noteEnds;
    if (ends.sort()[0] > now && !this.soundtrack.urgent?.(event)) return;
    for (const note of effect) {
      const end = playNote(this.#effects, note, now + EFFECTS_DELAY + (note.at ?? 0));
      if (end > ends.sort()[0]) ends[0] = end;
    }
  }
}
