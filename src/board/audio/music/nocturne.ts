import type { Track } from '../../../audio/track.ts';
import { bass, celesta, piano, strings } from './instruments.ts';

const bed = { strings: '*', bass: '1', accompaniment: '. 2? 3? 4? 3? 2?' };

/** A minor, in slow threes: a piano thinks its way round the circle of fifths. */
export const nocturne: Track = {
  tempo: 66,
  beatsPerBar: 3,
  chords: {
    Am: 'A2 E3 B3 C4',
    Dm: 'D2 F3 A3 E4',
    G: 'G2 F3 B3 D4',
    C: 'C3 G3 B3 E4',
    F: 'F2 F3 A3 E4',
    Em: 'E2 G3 B3 D4',
  },
  parts: {
    strings,
    bass,
    piano,
    accompaniment: { ...piano, pan: -0.35 },
    celesta: { ...celesta, gain: 0.06 },
  },
  sections: {
    intro: { ...bed, chords: 'Am F' },
    theme: {
      ...bed,
      chords: 'Am Dm G C F Dm Em Em',
      piano: `E5 - - A4 C5 E5 | F5 - . | D5 - - G4 B4 D5 | E5 - . |
              C5 - - F4 A4 C5 | D5 E5 F5 | E5 - - D5 B4 G4 | B4 - .`,
    },
    moonrise: {
      ...bed,
      chords: 'F G Em Am Dm C F Em',
      celesta: `A5 - C6 | B5 - - A5 G5 D5 | G5 - B5 | A5 - - G5 E5 C5 |
                F5 - A5 | G5 - E5 | A5 G5 F5 | E5 - .`,
    },
    close: {
      ...bed,
      chords: 'Am Dm G C F Em Am Am',
      piano: `E5 - - A4 C5 E5 | A5 - F5 | G5 - - F5 E5 D5 | E5 - G5 |
              E5 - - D5 C5 A4 | B4 - G4 | A4 | .`,
      celesta: '. | . | . | . | . | . | . . E5? A5? B5? C6? | E6? - .',
    },
  },
  form: 'intro theme moonrise close',
};
