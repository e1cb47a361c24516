/** An instrument. Times are in seconds, and a fall takes its time to drop by 60 dB. */
export interface Voice {
  /** Noise has no pitch: shape it with `filter`. */
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  gain: number;
  /** The rise to `gain`. The default is just long enough not to click. */
  attack?: number;
  /** The fall while the note is held. Without it, the note keeps its level. */
  decay?: number;
  /** The fall once the note is let go. */
  release: number;
  /** Plays two oscillators, this many cents above and below the pitch. */
  detune?: number;
  /** Starts `from` semitones off the pitch, and slides to it. */
  glide?: { from: number; time: number };
  /** Modulates the pitch by a sine at `ratio` times its frequency. A greater `depth` is brighter. */
  fm?: { ratio: number; depth: number; decay: number };
  /** Sweeps between two frequencies, in hertz. */
  filter?: { type: 'lowpass' | 'highpass' | 'bandpass'; from: number; to: number; time: number; q?: number };
  /** From -1 (left) to 1 (right). */
  pan?: number;
  /** How much goes to the reverb, from 0 to 1. */
  reverb?: number;
  /** How much goes to the echo, from 0 to 1. */
  echo?: number;
}

export interface Note {
  voice: Voice;
  /** In semitones, as in MIDI: 60 is middle C. */
  pitch: number;
  /** Seconds from the start of its effect or track. */
  at?: number;
  /** Seconds until it is let go. By default, that is as soon as it has risen. */
  hold?: number;
  /** Scales the voice's gain. */
  level?: number;
  /** Overrides the voice's pan. */
  pan?: number;
}

/** The notes that one game event plays. */
export type SoundEffect = readonly Note[];
