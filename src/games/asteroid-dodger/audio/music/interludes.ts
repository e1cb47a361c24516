import type { Track } from '../../../../audio/track.ts';
import { chip } from './chip.ts';

const idling = { bass: '1 - - 1? 1 - . .', arpeggio: '2 3? 4? 5 4? 3? 4? 3?' };

/** C major, for the menu: the ship idles, and hums the shape of its theme. */
export const hangar: Track = {
  ...chip,
  tempo: 92,
  sections: {
    hum: {
      chords: 'C Am F G C Em F G',
      ...idling,
      flute: `C5 - - G4 - C5 D5 E5 | A5 - E5 . | F5 - - C5 - F5 G5 A5 | G5 - D5 . |
              E5 - - G5 - E5 D5 C5 | B4 - E5 . | A4 C5 F5 E5 | D5 - - .`,
    },
    gaze: {
      chords: 'Am Em F C Dm Am F G',
      ...idling,
      hat: '. x . x',
      lead: 'E5 - A5 - | G5 - - . | A5 - C6 A5 | G5 - E5 . | F5 - A5 F5 | E5 - C5 . | C5 F5 A5 C6 | B5 - G5 .',
    },
  },
  form: 'hum gaze hum',
};

const drifting = { bass: '1', arpeggio: '5 4? 3? 2? . 3? 4? .' };

/** A minor, for the end of a run: a lament that cheers up enough for another go. */
export const wreck: Track = {
  ...chip,
  tempo: 76,
  sections: {
    fall: {
      chords: 'Am F Dm Em',
      ...drifting,
      lead: '. . E5 - D5 - C5 B4 | A4 - - . | F5 - E5 - D5 - A4 C5 | B4 - - .',
    },
    adrift: { chords: 'Am Em F Am', ...drifting, flute: 'C5 - E5 - | B4 - - . | A4 C5 F5 - | E5 - - .' },
    hope: {
      chords: 'F G C Am Dm F G Em',
      ...idling,
      flute:
        'A4 - C5 F5 | D5 - G5 - | E5 - G5 C6 | A5 - - . | F5 - A5 F5 | C5 - F5 A5 | G5 - D5 - | E5 - - .',
    },
  },
  form: 'fall adrift hope adrift',
};
