import type { Settings } from '../core/settings.ts';
import { Channel, Mixer } from './mixer.ts';
import { Sequencer } from './sequencer.ts';
import type { Note, SoundEffect } from './sound-effect.ts';
import type { GamePhase, Soundtrack } from './soundtrack.ts';
import { playNote } from './synth.ts';

const MUSIC_IN_MENU = 0.45;
const EFFECTS_ECHO = 0.19;
const EFFECTS_FADE = 0.02;
/** Notes that start in the past lose their attack, and click. */
const EFFECTS_DELAY = 0.01;
/** More notes than this are a blur, and would starve a phone's audio thread. */
const MOST_EFFECT_NOTES = 96;
/** Nodes are slow to make, so an effect's notes that are further off than this, in seconds, wait for `advance`. */
const EFFECTS_LOOK_AHEAD = 0.15;
/** Each `advance` also schedules this many that are not yet due, so that a later stall finds few left. */
const EARLY_NOTES = 2;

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
  /** The soonest first. */
  readonly #waiting: { note: Note; start: number }[] = [];
  /** The effects that began at one time. A second copy would add only loudness. */
  #begun = { time: -1, effects: new Set<SoundEffect>() };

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
    if (now !== this.#begun.time) this.#begun = { time: now, effects: new Set() };
    if (this.#begun.effects.has(effect)) return;
    if (this.#noteEnds.sort()[0] > now && !this.soundtrack.urgent?.(event)) return;
    this.#begun.effects.add(effect);
    this.#waiting.push(...effect.map((note) => ({ note, start: now + EFFECTS_DELAY + (note.at ?? 0) })));
    this.#waiting.sort((a, b) => a.start - b.start);
    this.#scheduleEffects(now, 0);
  }

  /** Call it at least ten times a second. More calls each have less to do. */
  advance(): void {
    this.#scheduleEffects(this.mixer.context.currentTime, EARLY_NOTES);
    this.sequencer.advance();
  }

  #scheduleEffects(now: number, early: number): void {
    const due = this.#waiting.filter(({ start }) => start < now + EFFECTS_LOOK_AHEAD).length;
    const ends = this.#noteEnds;
    for (const { note, start } of this.#waiting.splice(0, due + early)) {
      // A stall has made it late, and it would sound with the next.
      if (start < now) continue;
      const end = playNote(this.#effects, note, start);
      if (end > ends.sort()[0]) ends[0] = end;
    }
  }
}
