import type { Track } from '../../../../audio/track.ts';

const bed = { choir: '*', bass: '1' };
const harp = '2 3? 4? 5 4? 3?';
const wind = 'x | - | . | .';

/** F Lydian: a slow waltz for harp and flute, with wind behind it. */
export const aurora: Track = {
  tempo: 76,
  beatsPerBar: 3,
  chords: {
    F: 'F2 A3 C4 E4 A4',
    'G/F': 'F2 B3 D4 G4 B4',
    Em: 'E2 B3 D4 G4 B4',
    Am: 'A2 A3 C4 E4 G4',
    Dm: 'D3 A3 C4 F4 A4',
    C: 'C3 G3 D4 E4 G4',
    G: 'G2 G3 B3 D4 A4',
  },
  parts: {
    choir: { wave: 'triangle', gain: 0.035, attack: 1.1, release: 2.6, detune: 9, reverb: 1 },
    bass: { wave: 'sine', gain: 0.075, attack: 0.25, decay: 16, release: 1 },
    harp: {
      wave: 'sawtooth',
      gain: 0.095,
      decay: 2.6,
      release: 2.2,
      filter: { type: 'lowpass', from: 2200, to: 450, time: 0.3 },
      pan: 0.35,
      reverb: 0.6,
    },
    flute: {
      wave: 'triangle',
      gain: 0.075,
      attack: 0.12,
      decay: 14,
      release: 0.7,
      glide: { from: -0.3, time: 0.09 },
      pan: -0.2,
      reverb: 0.9,
      echo: 0.2,
    },
    glass: {
      wave: 'sine',
      gain: 0.045,
      release: 3,
      fm: { ratio: 3, depth: 0.6, decay: 1.5 },
      transpose: 12,
      pan: -0.5,
      reverb: 1,
      echo: 0.5,
    },
    wind: {
      wave: 'noise',
      gain: 0.05,
      attack: 3.5,
      release: 7,
      filter: { type: 'bandpass', from: 500, to: 1700, time: 7, q: 3 },
      reverb: 1,
    },
  },
  sections: {
    intro: { chords: 'F G/F F G/F', ...bed, harp, wind },
    theme: {
      chords: 'F G/F Em Am Dm G C C',
      ...bed,
      harp,
      flute: 'A4 C5 E5 | D5 - - - B4 D5 | G5 - E5 | C5 - . | D5 F5 A5 | G5 - - - D5 B4 | E5 | - . .',
    },
    rise: {
      chords: 'F G/F Em Am Dm Em F G',
      ...bed,
      harp: '2 4? 3? 5 3? 4?',
      glass: '. . 5 | .',
      flute: 'C5 E5 A5 | B5 - - - A5 G5 | B5 - G5 | E5 - . | F5 - - E5 D5 - | G5 - B4 | C5 E5 A5 | G5 - .',
    },
    still: { chords: 'Am Em F C Dm Am F G', ...bed, wind, glass: '5 . 4? | . 3 . | 4 5? . | 2 . .' },
    home: {
      chords: 'F G/F Em Am Dm G F F',
      ...bed,
      harp,
      glass: '. | . . . . 4? 5',
      flute: 'A5 - - G5 E5 C5 | D5 - G5 | E5 - - D5 B4 G4 | A4 - . | A4 D5 F5 | D5 - B4 | A4 | - . .',
    },
  },
  form: 'intro theme rise still home',
};
