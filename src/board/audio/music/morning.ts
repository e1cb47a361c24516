import type { Track } from '../../../audio/track.ts';
import { bass, brush, celesta, marimba, strings } from './instruments.ts';

const bed = { strings: '*', bass: '1 - - 1?', marimba: '2 . 4? 3 . 4? 2? 3? | 2 . 4? 3 . 4 3? .' };

/** C major over a bass that walks down the scale: a celesta asks a question, and in time answers it. */
export const morning: Track = {
  tempo: 84,
  beatsPerBar: 4,
  chords: {
    C: 'C3 G3 C4 E4',
    GoverB: 'B2 G3 D4 G4',
    Am: 'A2 G3 C4 E4',
    Em: 'G2 G3 B3 E4',
    F: 'F2 A3 C4 E4',
    CoverE: 'E2 G3 C4 G4',
    Dm: 'D2 A3 C4 F4',
    G: 'G2 G3 B3 D4',
  },
  parts: { strings, bass, marimba, celesta, brush },
  sections: {
    intro: { chords: 'C F', ...bed },
    question: {
      chords: 'C GoverB Am Em F CoverE Dm G',
      ...bed,
      celesta: `. G4 C5 D5 E5 - G5 - | D5 - - . | . E4 A4 B4 C5 - E5 - | B4 - - . |
                . A4 C5 E5 A5 - G5 - | G5 - E5 - C5 - - . | D5 - F5 - E5 - C5 - | D5 - - .`,
    },
    wondering: {
      chords: 'F G Em Am Dm CoverE F G',
      ...bed,
      brush: '. x? x . . x? x x?',
      celesta: `A5 - - G5 A5 - C6 - | B5 - G5 . | G5 - - E5 G5 - B5 - | A5 - E5 . |
                F5 - - E5 F5 - A5 - | G5 - C5 . | A4 C5 E5 A5 | G5 - - .`,
    },
    pause: { chords: 'Am Em F G', strings: '*', bass: '1', marimba: '4 . . 3? . . 2? .' },
    answer: {
      chords: 'C GoverB Am Em F G C C',
      ...bed,
      brush: '. x? . x',
      celesta: `. G4 C5 D5 E5 - G5 - | B5 - G5 . | . C5 E5 G5 A5 - C6 - | G5 - E5 . |
                A5 - G5 - E5 - C5 - | D5 - - E5 D5 - B4 - | C5 | .`,
    },
  },
  form: 'intro question wondering pause answer',
};
