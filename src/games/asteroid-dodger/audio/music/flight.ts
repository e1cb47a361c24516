import type { Track } from '../../../../audio/track.ts';
import { chip } from './chip.ts';

const drive = {
  bass: '1 . 1 . 1 . 1 .',
  octave: '. 1 . 1 . 1 . 1',
  kick: 'x . . x x . . . | x . . . x x . .',
  snare: '. x . x | . x . x | . x . x | . . . . x . . . . . x? . x x? x x',
  hat: 'x? x x? x x? x x? x',
};
const stab = '. * . . * . . * | . * . . * . * .';
const arpeggio = '2 3? 4? 5 4? 3? 2 3? 4? 5 4? 3? 2 3? 4? 5';
const call = 'D5 - - A4 - D5 E5 F5 | A5 - - G5 - F5 E5 D5 | E5 - - C5 - G4 C5 E5 | D5 - B4 - G4 - . .';

/** D Dorian, at full throttle. */
export const flight: Track = {
  ...chip,
  tempo: 152,
  sections: {
    launch: { chords: 'Dm Dm C G', ...drive, arpeggio },
    theme: {
      chords: 'Dm Dm C G Dm F G Am',
      ...drive,
      stab,
      lead: `${call} |
             D5 - - A4 - D5 E5 F5 | A5 - - C6 - A5 G5 F5 | G5 - - B5 - G5 D5 G5 | A5 - - - E5 - . .`,
    },
    soar: {
      chords: 'F G Em Am F G Am Am',
      ...drive,
      arpeggio,
      lead: `A5 - - - - G5 A5 C6 | B5 - - G5 - - D5 . | G5 - - - - E5 G5 B5 | A5 - - E5 - - C5 . |
             F5 - A5 - C6 - A5 C6 | D6 - - B5 - - G5 B5 | A5 | . E5 G5 A5 G5 E5 C5 A4`,
    },
    belt: {
      chords: 'Dm C Dm G Dm C F G',
      ...drive,
      kick: 'x . . x . . x .',
      snare: '. . x .',
      stab,
      flute: `D5 F5 A5 D6 - A5 . . | C6 G5 E5 G5 - . . . | D5 F5 A5 D6 - E6 D6 . | B5 - G5 - |
              F5 A5 D6 A5 F5 A5 D6 . | E5 G5 C6 G5 E5 G5 C6 . | A5 - C6 - | B5 - D6 .`,
    },
    home: {
      chords: 'Dm Dm C G F C G Dm',
      ...drive,
      arpeggio,
      stab,
      lead: `${call} |
             F5 - - A5 - - C6 . | G5 - - E5 - - C6 . | B5 - A5 G5 - D5 E5 G5 | D5 - - .`,
    },
  },
  form: 'launch theme soar belt home soar',
};
