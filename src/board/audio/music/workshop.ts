import type { Track } from '../../../audio/track.ts';
import { bass, brush, marimba } from './instruments.ts';

const bed = { bass: '1 1?', guitar: '2 3? 4? 2 4? 3? | 2 4? 3? 4 3? 2?' };

/** G Mixolydian, lilting in sixes: a wooden flute and a marimba pass a folk tune over a picked guitar. */
export const workshop: Track = {
  tempo: 54,
  beatsPerBar: 2,
  chords: {
    G: 'G2 G3 B3 D4',
    F: 'F2 A3 C4 F4',
    C: 'C3 G3 C4 E4',
    Em: 'E2 G3 B3 E4',
    Am: 'A2 A3 C4 E4',
    Dm: 'D3 A3 D4 F4',
  },
  parts: {
    bass,
    brush,
    marimba: { ...marimba, gain: 0.11, pan: 0.3 },
    guitar: {
      wave: 'sawtooth',
      gain: 0.075,
      decay: 2.4,
      release: 1.6,
      filter: { type: 'lowpass', from: 2000, to: 420, time: 0.22 },
      pan: -0.3,
      reverb: 0.35,
    },
    flute: {
      wave: 'sine',
      gain: 0.075,
      attack: 0.07,
      decay: 12,
      release: 0.5,
      fm: { ratio: 1, depth: 0.4, decay: 3 },
      pan: 0.2,
      reverb: 0.6,
    },
  },
  sections: {
    intro: { chords: 'G F', ...bed },
    tune: {
      chords: 'G G F C G Em F G',
      ...bed,
      flute: `D5 - B4 G4 - B4 | D5 - E5 D5 - . | C5 - A4 F4 - A4 | G4 - - - - . |
              D5 - B4 D5 - G5 | G5 - E5 B4 - . | C5 - D5 C5 - A4 | G4 - - - - .`,
    },
    reply: {
      chords: 'C G Am Em F C Dm G',
      ...bed,
      brush: '. . x? x . x?',
      marimba: `E5 G5 E5 C5 . E5 | D5 G5 D5 B4 . . | C5 E5 A5 G5 . E5 | G5 . E5 B4 . . |
                A4 C5 F5 A5 . F5 | G5 E5 C5 E5 . G5 | F5 . E5 D5 . A4 | B4 D5? G5? D5 . .`,
    },
    duet: {
      chords: 'G Em F C Am C F G',
      ...bed,
      brush: '. . x? x . x?',
      flute: `G5 - D5 B4 - D5 | E5 - G5 E5 - . | F5 - C5 A4 - C5 | E5 - - - - . |
              E5 - A5 G5 - E5 | G5 - E5 C5 - . | A4 - C5 D5 - F5 | G5 - - - - .`,
      marimba: '. | . . . . 3? 4?',
    },
    rest: { chords: 'Em C F G', ...bed },
  },
  form: 'intro tune reply duet rest',
};
