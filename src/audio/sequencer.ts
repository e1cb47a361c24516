import { Channel, type Mixer } from './mixer.ts';
import { type ParsedTrack, parseTrack } from './parse-track.ts';
import { playNote } from './synth.ts';
import type { Track } from './track.ts';

/** Seconds of music that are scheduled in advance, so that a busy page does not make it stumble. */
const LOOK_AHEAD = 0.4;
/** Each `advance` may schedule one note this much earlier, which spreads a chord's cost over several calls. */
const CHORD_LOOK_AHEAD = 0.3;
const LEAD_IN = 0.05;
const CROSS_FADE = 2.5;
const LEVEL_FADE = 0.6;
const ECHO_BEATS = 0.75;

/** One track, looping on a channel of its own. */
class LoopingTrack {
  readonly channel: Channel;
  /** When it has faded out. */
  end = Infinity;
  readonly #parsed: ParsedTrack;
  #start: number;
  #next = 0;

  constructor(
    mixer: Mixer,
    readonly track: Track,
  ) {
    this.channel = new Channel(mixer, (ECHO_BEATS * 60) / track.tempo);
    this.#parsed = parseTrack(track);
    this.#start = mixer.context.currentTime + LEAD_IN;
  }

  advance(now: number): void {
    const { notes, duration } = this.#parsed;
    for (
      let early = CHORD_LOOK_AHEAD;
      this.#start + notes[this.#next].at < now + LOOK_AHEAD + early;
      early = 0
    ) {
      const note = notes[this.#next];
      // Notes that a stall made late are dropped, or they would all sound at once.
      if (this.#start + note.at >= now) playNote(this.channel, note, this.#start + note.at);
      this.#next = (this.#next + 1) % notes.length;
      if (this.#next === 0) this.#start += duration;
    }
  }
}

/** Plays one track at a time. It follows the context's clock, so a suspension keeps its place. */
export class Sequencer {
  #current: LoopingTrack | undefined;
  readonly #loops = new Set<LoopingTrack>();

  constructor(private readonly mixer: Mixer) {}

  /** Cross-fades to `track`, unless it is playing already. */
  play(track: Track | undefined, level: number): void {
    if (track === this.#current?.track) return this.#current?.channel.fade(level, LEVEL_FADE);
    const last = this.#current;
    if (last) {
      last.channel.fade(0, CROSS_FADE);
      last.end = this.mixer.context.currentTime + CROSS_FADE;
    }
    this.#current = track && new LoopingTrack(this.mixer, track);
    if (!this.#current) return;
    this.#current.channel.fade(level, last ? CROSS_FADE : LEVEL_FADE);
    this.#loops.add(this.#current);
    this.advance();
  }

  advance(): void {
    const now = this.mixer.context.currentTime;
    for (const loop of this.#loops) {
      if (now < loop.end) loop.advance(now);
      else {
        loop.channel.disconnect();
        this.#loops.delete(loop);
      }
    }
  }
}
