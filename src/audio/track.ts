import type { Voice } from './sound-effect.ts';

/** A piece of music that loops, as plain data. */
export interface Track {
  /** Beats a minute. */
  tempo: number;
  beatsPerBar: number;
  /** Each chord's notes from the bass up, such as `{ Am7: 'A2 G3 C4 E4' }`. */
  chords: Record<string, string>;
  parts: Record<string, TrackPart>;
  sections: Record<string, TrackSection>;
  /** The order of the sections, such as `'intro verse verse bridge'`. */
  form: string;
}

export interface TrackPart extends Voice {
  /** Semitones added to each of its notes. */
  transpose?: number;
}

/**
 * `chords` names one chord for each bar. Every other key is a part, with the pattern that it plays.
 *
 * A pattern repeats to fill the section. `|` divides its bars, and a bar's steps share it equally,
 * so `'E5 - G5 .'` is a half note, a quarter note and a quarter rest.
 *
 * | Step | Plays |
 * | --- | --- |
 * | `C4`, `F#5`, `Bb2` | That note |
 * | `1` to `9` | That note of the bar's chord, counted from the bass |
 * | `*` | The whole chord but its bass |
 * | `x` | A drum hit, at middle C. It is held like any note, so give its part a `decay` |
 * | `-` | Holds the step before, across bars too |
 * | `.` | Nothing |
 *
 * A `?` after a step plays it softly.
 */
export interface TrackSection {
  chords: string;
  [part: string]: string;
}
