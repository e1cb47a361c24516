import type { Track } from '../../../../audio/track.ts';

const keys = '2 . 3? 4? . 5? 3? . | 2 . 4? 3? . 5? . 4?';
const bed = { pad: '*', bass: '1' };

/** C major: an electric piano over warm strings, and a bell that sings. */
export const drift: Track = {
  tempo: 68,
  beatsPerBar: 4,
  chords: {
    C: 'C3 G3 B3 D4 E4',
    Am: 'A2 G3 B3 C4 E4',
    F: 'F2 F3 A3 C4 E4',
    G: 'G2 G3 A3 D4 E4',
    Em: 'E2 G3 B3 D4 E4',
    Dm: 'D3 F3 A3 C4 E4',
    Gsus: 'G2 F3 A3 C4 D4',
  },
  parts: {
    pad: {
      wave: 'sawtooth',
      gain: 0.045,
      attack: 1.4,
      release: 3,
      detune: 7,
      filter: { type: 'lowpass', from: 380, to: 950, time: 2.5 },
      reverb: 0.8,
    },
    bass: { wave: 'triangle', gain: 0.1, attack: 0.08, decay: 14, release: 0.9 },
    keys: {
      wave: 'sine',
      gain: 0.085,
      release: 2.4,
      decay: 3.5,
      fm: { ratio: 1, depth: 1.3, decay: 2.5 },
      pan: -0.3,
      reverb: 0.5,
    },
    bell: {
      wave: 'sine',
      gain: 0.1,
      decay: 5,
      release: 2.5,
      fm: { ratio: 4, depth: 0.5, decay: 1.4 },
      pan: 0.2,
      reverb: 0.7,
      echo: 0.3,
    },
    stars: { wave: 'sine', gain: 0.025, release: 1.2, transpose: 24, pan: 0.6, reverb: 1, echo: 0.7 },
  },
  sections: {
    intro: { chords: 'C F', ...bed, keys },
    verse: {
      chords: 'C Am F G C Em F Gsus',
      ...bed,
      keys,
      bell: `E5 - - G5 D5 - - . | C5 - B4 C5 E5 - - . | A5 - - G5 E5 - C5 - | D5 - - - |
             E5 - - G5 B5 - A5 - | G5 - - E5 D5 - - . | C5 - E5 - A4 - C5 - | D5 - - .`,
    },
    bridge: {
      chords: 'F G Em Am Dm Em F Gsus',
      ...bed,
      keys: '2 3? 4? 5 4? 3? 4? 3?',
      bell: `. A5 C6 - | B5 - A5 G5 D5 - - . | . G5 B5 - | A5 - G5 E5 C5 - - . |
             . F5 A5 - | G5 - - E5 B4 - D5 - | E5 - - G5 A5 - C6 - | G5 - - .`,
    },
    rest: { chords: 'Am F Dm Gsus', ...bed, stars: '. 5 . 4? . . 2 . | . . 4 5? . 3? . .' },
    answer: {
      chords: 'C Am F G Am Dm Gsus C',
      ...bed,
      keys,
      stars: '. | . . . . . 5 4? 2?',
      bell: `E5 - D5 E5 G5 - - . | C6 - B5 G5 E5 - - . | A5 - G5 A5 C6 - A5 - | G5 - - . |
             E5 - - G5 A5 - E5 - | F5 - - E5 D5 - A4 - | C5 - D5 - | C5 - - .`,
    },
  },
  form: 'intro verse bridge rest answer',
};
