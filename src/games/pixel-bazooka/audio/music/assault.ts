import type { Track } from '../../../../audio/track.ts';
import { instruments } from './instruments.ts';

const march = {
  bass: '1 . 1 1 1 . 1 1 1 . 1 1 1 . 1 1',
  kick: 'x . . x x . . .',
  snare: '. . x? . x . . x? . . x? . x . x? x? | . . x? . x . . x? . . x? . x x? x x',
};
const bells = '2 3? 4? 2 3? 4? 3 4?';
const stabs = '* . . * . . * .';
const call = 'A4 - . A4 E5 - D5 E5 | C5 - A4 . A4 C5 D5 E5 | F5 - - E5 - - C5 . | D5 - - B4 - - G4 .';

/** A minor, at the gallop. */
export const assault: Track = {
  ...instruments,
  tempo: 138,
  sections: {
    intro: { chords: 'Am Am F G', ...march, horns: stabs },
    theme: {
      chords: 'Am Am F G Am Am F Em',
      ...march,
      horns: stabs,
      brass: `${call} | A4 - . A4 E5 - D5 E5 | A5 - E5 . A5 G5 E5 G5 | F5 - - E5 - - C5 D5 | E5 - - .`,
    },
    charge: {
      chords: 'F G C Am Dm Em F G',
      ...march,
      kick: 'x x x x',
      horns: '*',
      bells,
      brass: `C5 - F5 - A5 - - . | B5 - A5 G5 - - D5 . | E5 - G5 - C6 - - B5 | A5 - E5 . |
              F5 - - A5 - - F5 . | G5 - - B5 - - G5 . | A5 - - C6 - - A5 . | B5 - D6 .`,
    },
    ambush: {
      chords: 'Dm Am Dm Em Dm Am F Em',
      bass: stabs.replaceAll('*', '1'),
      kick: march.kick,
      snare: '. . x .',
      bells,
      fife: 'D5 F5 A5 . A5 G5 F5 . | E5 - C5 . | D5 F5 A5 . D6 C6 A5 . | B5 - G5 E5',
    },
    breach: {
      chords: 'Am Am F G F G Am Am',
      ...march,
      horns: stabs,
      bells,
      brass: `${call} | C5 - F5 - A5 - - . | B5 - A5 G5 - - B5 . | A5 | - .`,
    },
  },
  form: 'intro theme charge ambush breach charge',
};
