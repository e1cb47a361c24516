import type { Track } from '../../../audio/track.ts';
import { bass, brush, strings } from './instruments.ts';

const bed = { strings: '*', bass: '1 . 1? 1 . 1? 1 1?', pluck: '2 3? 4? 2? 3 4? 3? 4?' };
const beat = { kick: 'x . x . | x . x . | x . x . | x . . . x . . x?', brush: '. x? x . . x? x x?' };

/** D Dorian: a night drive, with a gliding lead over a bass that never stops. */
export const circuit: Track = {
  tempo: 96,
  beatsPerBar: 4,
  chords: {
    Dm: 'D2 A3 D4 F4',
    F: 'F2 A3 C4 F4',
    C: 'C3 G3 C4 E4',
    G: 'G2 G3 B3 D4',
    Am: 'A2 A3 C4 E4',
    Em: 'E2 G3 B3 E4',
  },
  parts: {
    strings: { ...strings, detune: 12 },
    bass: { ...bass, gain: 0.09, release: 0.2 },
    brush,
    kick: { wave: 'sine', gain: 0.1, release: 0.35, glide: { from: 18, time: 0.06 }, transpose: -27 },
    pluck: {
      wave: 'sawtooth',
      gain: 0.06,
      release: 0.7,
      filter: { type: 'lowpass', from: 2400, to: 500, time: 0.16, q: 4 },
      pan: -0.35,
      echo: 0.5,
    },
    lead: {
      wave: 'triangle',
      gain: 0.085,
      attack: 0.03,
      decay: 7,
      release: 1,
      detune: 8,
      glide: { from: -1, time: 0.07 },
      pan: 0.2,
      reverb: 0.6,
      echo: 0.4,
    },
  },
  sections: {
    intro: { chords: 'Dm Dm F G', ...bed },
    avenue: {
      chords: 'Dm F C G Dm F Am G',
      ...bed,
      ...beat,
      lead: `A4 - - D5 - - E5 - | F5 - - E5 - - C5 - | E5 - - . | . . D5 C5 B4 - G4 - |
             A4 - - D5 - - F5 - | A5 - - G5 - - F5 - | E5 - C5 E5 | D5 - - .`,
    },
    skyline: {
      chords: 'F G Am Em F C G G',
      ...bed,
      ...beat,
      pluck: '4 3? 2? 4 3? 2? 4 3?',
      lead: `. . A5 - A5 - G5 A5 | B5 - G5 . | . . C6 - B5 - A5 - | G5 - E5 . |
             . . A5 - A5 - G5 F5 | G5 - E5 C5 | D5 - - G5 - - B5 - | A5 - G5 .`,
    },
    tunnel: { chords: 'Am Em F G', strings: '*', bass: '1', pluck: '4 . . 3? . . 2? .' },
  },
  form: 'intro avenue skyline tunnel avenue',
};
