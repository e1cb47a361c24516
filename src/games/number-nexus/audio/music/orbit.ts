import type { Track } from '../../../../audio/track.ts';

const bed = { pad: '*', bass: '1 - - 1? - - 1 .' };
const beat = { pulse: 'x . . x? . . . . | x . . x? . . x? .', shaker: '. x? . x . x? . x' };
const arpeggio = '2 4? 5? 3 4? 5? 2 4? | 3 5? 4? 2 5? 4? 3 5?';

/** A minor: an echoing arpeggio circles over a soft heartbeat. */
export const orbit: Track = {
  tempo: 88,
  beatsPerBar: 4,
  chords: {
    Am: 'A2 A3 C4 E4 B4',
    F: 'F2 A3 C4 E4 G4',
    C: 'C3 G3 C4 E4 G4',
    G: 'G2 G3 B3 D4 A4',
    Dm: 'D2 A3 C4 F4 A4',
    Em: 'E2 G3 B3 D4 G4',
  },
  parts: {
    pad: {
      wave: 'square',
      gain: 0.024,
      attack: 0.9,
      release: 2.4,
      detune: 6,
      filter: { type: 'lowpass', from: 1100, to: 420, time: 3 },
      reverb: 0.9,
    },
    bass: {
      wave: 'sine',
      gain: 0.085,
      attack: 0.02,
      decay: 4,
      release: 0.3,
      fm: { ratio: 2, depth: 0.6, decay: 2 },
    },
    arpeggio: {
      wave: 'square',
      gain: 0.06,
      release: 0.8,
      filter: { type: 'lowpass', from: 1900, to: 400, time: 0.2, q: 3 },
      pan: -0.35,
      reverb: 0.4,
      echo: 0.55,
    },
    lead: {
      wave: 'sine',
      gain: 0.085,
      attack: 0.04,
      decay: 8,
      release: 1.4,
      fm: { ratio: 2, depth: 0.6, decay: 4 },
      pan: 0.25,
      reverb: 0.7,
      echo: 0.35,
    },
    pulse: {
      wave: 'sine',
      gain: 0.11,
      decay: 0.6,
      release: 0.45,
      glide: { from: 14, time: 0.07 },
      transpose: -27,
    },
    shaker: {
      wave: 'noise',
      gain: 0.025,
      attack: 0.015,
      decay: 0.2,
      release: 0.14,
      filter: { type: 'bandpass', from: 5000, to: 7000, time: 0.1 },
      pan: 0.5,
      reverb: 0.3,
    },
  },
  sections: {
    intro: { chords: 'Am Am F G', pad: '*', bass: '1', arpeggio },
    theme: {
      chords: 'Am F C G Am F Dm Em',
      ...bed,
      ...beat,
      arpeggio,
      lead: `E5 - - A5 - - G5 - | E5 - - . | . . C5 D5 E5 - G5 - | D5 - - . |
             E5 - - A5 - - B5 - | C6 - A5 . | . . A5 G5 F5 - D5 - | E5 - - .`,
    },
    apogee: {
      chords: 'F G Am C Dm Em F G',
      ...bed,
      ...beat,
      arpeggio: '5 4? 3? 2? 5 4? 3? 4?',
      lead: `A5 - - C6 - - A5 - | B5 - G5 - | A5 - - E5 - - C5 - | E5 - - . |
             F5 - - A5 - - D6 - | B5 - G5 - | A5 - - G5 - - E5 - | D5 - - .`,
    },
    eclipse: { chords: 'Dm Am F Em', pad: '*', bass: '1', arpeggio: '5 . . 4? . . 2? .' },
    return: {
      chords: 'Am F C G F Em Am Am',
      ...bed,
      ...beat,
      arpeggio,
      lead: `. . A4 C5 E5 - A5 - | G5 - E5 . | G5 - - E5 - - C5 - | B4 - D5 . |
             C5 - - E5 - - A5 - | G5 - - D5 - - B4 - | A4 | .`,
    },
  },
  form: 'intro theme apogee eclipse return',
};
