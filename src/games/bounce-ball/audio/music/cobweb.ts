import type { Track } from '../../../../audio/track.ts';

const bed = { pad: '*', bass: '1 . 1? . 1 . 1? .', hop: '. 1 . 1 . 1 . 1 | . 1 . 1 . 1 1? 1' };
const beat = { kick: 'x x x x', clap: '. x . x | . x . x | . x . x | . . x . . . x x?', hat: '. x . x?' };
const groove = { ...bed, ...beat, hat: '. x . x? . x . x' };
const tiptoe = '2 . 4? 3 . 5? 4 3? | 2 . 4? 3 . 5 . 4?';
const question = 'A4 . C5 E5 . D5 C5 . | E5 - . A5 . . E5 . | F5 . E5 D5 . A4 D5 . | B4 - G#4 . E4 . . .';

/** A minor, with a G sharp for mischief: a theme on tiptoe, an octave bass, and a ghost that sings. */
export const cobweb: Track = {
  tempo: 112,
  beatsPerBar: 4,
  chords: {
    Am: 'A1 A3 C4 E4 A4',
    F: 'F1 A3 C4 E4 A4',
    Dm: 'D2 A3 D4 F4 A4',
    Dm6: 'D2 A3 B3 F4 B4',
    E7: 'E2 G#3 B3 D4 E4',
    C: 'C2 G3 C4 E4 G4',
    G: 'G1 G3 B3 D4 G4',
    Em: 'E2 G3 B3 E4 G4',
  },
  parts: {
    pad: {
      wave: 'sawtooth',
      gain: 0.036,
      attack: 0.35,
      release: 1.2,
      detune: 10,
      filter: { type: 'lowpass', from: 500, to: 1400, time: 1.6 },
      reverb: 0.7,
    },
    bass: {
      wave: 'sawtooth',
      gain: 0.095,
      decay: 2.4,
      release: 0.08,
      filter: { type: 'lowpass', from: 1000, to: 220, time: 0.16, q: 4 },
    },
    hop: {
      wave: 'square',
      gain: 0.07,
      decay: 1,
      release: 0.06,
      filter: { type: 'lowpass', from: 1400, to: 300, time: 0.12, q: 4 },
      transpose: 12,
    },
    pluck: {
      wave: 'triangle',
      gain: 0.085,
      decay: 0.8,
      release: 0.3,
      transpose: 12,
      pan: -0.45,
      echo: 0.4,
    },
    lead: {
      wave: 'square',
      gain: 0.105,
      decay: 3,
      release: 0.25,
      detune: 6,
      filter: { type: 'lowpass', from: 3200, to: 900, time: 0.25, q: 2 },
      pan: 0.15,
      reverb: 0.35,
      echo: 0.3,
    },
    ghost: {
      wave: 'sine',
      gain: 0.075,
      attack: 0.07,
      release: 0.5,
      glide: { from: -1, time: 0.08 },
      // So slow a modulator is a vibrato.
      fm: { ratio: 0.008, depth: 1.3, decay: 30 },
      pan: 0.3,
      reverb: 0.9,
      echo: 0.25,
    },
    kick: {
      wave: 'sine',
      gain: 0.14,
      decay: 0.45,
      release: 0.1,
      glide: { from: 20, time: 0.05 },
      transpose: -27,
    },
    clap: {
      wave: 'noise',
      gain: 0.2,
      decay: 0.3,
      release: 0.1,
      filter: { type: 'bandpass', from: 1900, to: 1300, time: 0.1 },
      reverb: 0.5,
    },
    hat: {
      wave: 'noise',
      gain: 0.05,
      decay: 0.16,
      release: 0.05,
      filter: { type: 'highpass', from: 7000, to: 8000, time: 0.1 },
      pan: 0.4,
    },
  },
  sections: {
    intro: { chords: 'Am F Dm6 E7', ...bed, kick: 'x x', pluck: tiptoe },
    theme: {
      chords: 'Am F Dm E7 Am F E7 Am',
      ...groove,
      lead: `${question} |
             A4 . C5 E5 . D5 C5 . | E5 - . A5 . B5 C6 . | B5 . G#5 E5 . F5 E5 D5 | C5 . A4 . . . . .`,
    },
    chorus: {
      chords: 'F G C Am Dm G F E7',
      ...groove,
      pluck: '2 3? 4? 5 4? 3? 5 4?',
      lead: `A5 - - G5 - - E5 . | D5 - G5 - B5 - G5 . | C6 - - B5 - - G5 . | E5 - - - . C5 D5 E5 |
             F5 - - A5 - - F5 . | D5 - G5 - B5 - D6 . | C6 - - A5 - - F5 . | G#5 - B5 - E5 - . .`,
    },
    haunt: {
      chords: 'Am Dm6 Am Dm6 F Em Dm E7',
      ...beat,
      kick: 'x . . x? . . . .',
      clap: '. . x? .',
      pad: '*',
      bass: '1 - - 1 - - . .',
      pluck: tiptoe,
      ghost:
        'E5 - - A5 | B5 - F5 - | E5 - C5 E5 | D5 - B4 . | A4 C5 E5 A5 | G5 - E5 - | F5 - A5 F5 | E5 - G#5 .',
    },
    reprise: {
      chords: 'Am F Dm E7 F Dm E7 Am',
      ...groove,
      pluck: tiptoe,
      ghost: '. | . | . | . | A5 | F5 | G#5 | A5 .',
      lead: `${question} |
             C5 . E5 F5 . E5 C5 . | D5 - . A4 . D5 F5 . | E5 . D5 B4 . G#4 B4 . | A4 - . . . . . .`,
    },
  },
  form: 'intro theme chorus haunt chorus reprise',
};
