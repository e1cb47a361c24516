import type { Track } from '../../../../../audio/track.ts';

const hall = { strings: '*', cello: '1 - - 1?', clock: 'x x? x x?' };
const winding = '2 4? 3 5? 4 3? 5 4?';

/** The manor: a music box in D Dorian over a ticking clock, answered by a far voice. */
export const musicBox: Track = {
  tempo: 84,
  beatsPerBar: 4,
  chords: {
    Dm: 'D2 A3 D4 F4 A4',
    G: 'G2 G3 B3 D4 G4',
    Am: 'A1 A3 C4 E4 A4',
    F: 'F2 A3 C4 F4 A4',
    Em: 'E2 G3 B3 E4 G4',
    C: 'C2 G3 C4 E4 G4',
    Bdim: 'B1 B3 D4 F4 B4',
  },
  parts: {
    strings: {
      wave: 'sawtooth',
      gain: 0.028,
      attack: 0.9,
      release: 1.6,
      detune: 8,
      filter: { type: 'lowpass', from: 450, to: 1100, time: 2 },
      reverb: 0.9,
    },
    cello: {
      wave: 'triangle',
      gain: 0.085,
      attack: 0.08,
      decay: 8,
      release: 0.5,
      transpose: 12,
      reverb: 0.3,
    },
    comb: {
      wave: 'sine',
      gain: 0.12,
      decay: 2.2,
      release: 1,
      fm: { ratio: 5, depth: 0.5, decay: 0.3 },
      pan: 0.2,
      reverb: 0.6,
      echo: 0.3,
    },
    harpsichord: {
      wave: 'sawtooth',
      gain: 0.045,
      decay: 1,
      release: 0.25,
      filter: { type: 'lowpass', from: 4200, to: 900, time: 0.25 },
      pan: -0.4,
      reverb: 0.4,
    },
    voice: {
      wave: 'sine',
      gain: 0.075,
      attack: 0.25,
      release: 0.9,
      glide: { from: -2, time: 0.2 },
      fm: { ratio: 0.007, depth: 1.6, decay: 30 },
      reverb: 1,
    },
    clock: {
      wave: 'noise',
      gain: 0.09,
      decay: 0.05,
      release: 0.03,
      filter: { type: 'bandpass', from: 2400, to: 1800, time: 0.03, q: 6 },
      pan: 0.5,
      reverb: 0.5,
    },
  },
  sections: {
    door: { chords: 'Dm G', ...hall, harpsichord: winding },
    box: {
      chords: 'Dm G Dm Am F C Bdim Am',
      ...hall,
      comb: `A5 - D6 - F6 E6 D6 - | B5 - - G5 B5 - D6 - | A5 - F5 - D5 E5 F5 A5 | E5 - - . |
             A5 - C6 - F6 E6 C6 - | G5 - - E5 G5 - C6 - | D6 - B5 - F5 - D5 F5 | E5 - - .`,
    },
    mirror: {
      chords: 'F G Em Am Dm G Am Dm',
      ...hall,
      harpsichord: winding,
      voice:
        'A4 - C5 F5 | D5 - - B4 | G5 - E5 B4 | C5 - - . | F5 - A5 F5 | G5 - B5 G5 | E5 - C5 E5 | D5 - - .',
    },
    dance: {
      chords: 'Dm G Dm Am F G Am Dm',
      ...hall,
      harpsichord: winding,
      voice: 'F5 | G5 | F5 | E5 | C5 | D5 | E5 | D5 .',
      comb: `A5 D6 A5 D6 F6 E6 D6 A5 | B5 D6 B5 G5 B5 - D6 - | A5 G5 F5 E5 D5 E5 F5 A5 | C6 B5 A5 . |
             A5 C6 F6 C6 A5 - F5 - | G5 B5 D6 B5 G5 - D6 - | E6 - C6 - A5 B5 C6 E6 | D6 - - .`,
    },
  },
  form: 'door box mirror dance',
};
