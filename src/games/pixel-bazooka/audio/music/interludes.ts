import type { Track } from '../../../../audio/track.ts';
import { instruments } from './instruments.ts';

const stroll = { bass: '1 . 1? .', horns: '. *? . *?', snare: '. . x? . . . x? x?' };

/** C major, for the menu: a fife whistles the theme on the way to the front. */
export const camp: Track = {
  ...instruments,
  tempo: 104,
  parts: { ...instruments.parts, fife: { ...instruments.parts.fife, gain: 0.13 } },
  sections: {
    hush: { chords: 'C', horns: '. *?' },
    whistle: {
      chords: 'C Am F G C Am G C',
      ...stroll,
      fife: `C5 - . C5 G5 - F5 G5 | E5 - C5 . C5 D5 E5 G5 | A5 - - G5 - - F5 . | G5 - D5 . |
             C5 - . C5 G5 - F5 G5 | C6 - A5 . | B5 - A5 G5 - - D5 . | C5 - - .`,
    },
    dusk: {
      chords: 'F C Dm Am F C Dm G',
      bass: '1',
      horns: '*?',
      bells: '2 3? 4? 2 3? 4? 3 4?',
      fife: 'A5 - F5 A5 | G5 - E5 . | F5 - D5 F5 | E5 - - . | A5 - F5 A5 | C6 - G5 . | F5 - A5 F5 | D5 - - .',
    },
  },
  form: 'whistle dusk whistle dusk',
};

/** After a battle, won or lost. The hush leaves room for the fanfare or the lament. */
export const aftermath: Track = { ...camp, tempo: 80, form: 'hush dusk whistle dusk' };
