import type { Track } from '../../../../../audio/track.ts';

const oompah = { tuba: '1 . . | 1? . .', reeds: '. * *?', cymbal: '. x? x' };
const opening = 'E5 - D#5 E5 A5 - | C6 - B5 - A5 - | F5 - E5 F5 A5 - | D5 - .';

/** The fair: a steam organ's waltz in A minor, a little out of tune, with a trio in the major. */
export const calliope: Track = {
  tempo: 156,
  beatsPerBar: 3,
  chords: {
    Am: 'A2 A3 C4 E4',
    Dm: 'D2 A3 D4 F4',
    E7: 'E2 G#3 B3 D4',
    F: 'F2 A3 C4 F4',
    C: 'C2 G3 C4 E4',
    G7: 'G2 G3 B3 F4',
  },
  parts: {
    tuba: {
      wave: 'sawtooth',
      gain: 0.16,
      decay: 1.6,
      release: 0.1,
      filter: { type: 'lowpass', from: 800, to: 260, time: 0.2, q: 2 },
    },
    reeds: {
      wave: 'square',
      gain: 0.05,
      decay: 0.7,
      release: 0.08,
      filter: { type: 'lowpass', from: 1700, to: 700, time: 0.15 },
      pan: -0.3,
      reverb: 0.3,
    },
    pipes: {
      wave: 'triangle',
      gain: 0.11,
      attack: 0.02,
      release: 0.2,
      detune: 16,
      glide: { from: -0.6, time: 0.05 },
      pan: 0.15,
      reverb: 0.5,
    },
    bells: {
      wave: 'sine',
      gain: 0.05,
      decay: 1.4,
      release: 0.6,
      fm: { ratio: 3.5, depth: 0.7, decay: 0.4 },
      transpose: 24,
      pan: 0.45,
      echo: 0.3,
    },
    cymbal: {
      wave: 'noise',
      gain: 0.04,
      decay: 0.2,
      release: 0.06,
      filter: { type: 'highpass', from: 6000, to: 7500, time: 0.1 },
    },
  },
  sections: {
    wind: { chords: 'Am Am F E7', ...oompah, bells: '4 3 2 | 3 . . | 4 3 2 | 2 3 4' },
    waltz: {
      chords: 'Am Am Dm Dm E7 E7 Am E7 Am Am Dm Dm F E7 Am Am',
      ...oompah,
      pipes: `${opening} | B4 - C5 D5 E5 - | G#5 F5 E5 | C5 - D5 C5 A4 - | B4 - . |
              ${opening} | C5 F5 A5 | B5 - A5 G#5 E5 - | A5 - - | - . .`,
    },
    trio: {
      chords: 'C C G7 G7 G7 G7 C C F F C Am Dm F E7 E7',
      ...oompah,
      bells: '. 3? 4? | 2 . .',
      pipes: `G5 - E5 | C5 E5 G5 | B5 - A5 | F5 - . | F5 - D5 | B4 D5 F5 | A5 - G5 | E5 - . |
              A5 - C6 | A5 G5 F5 | G5 - E5 | C5 D5 E5 | F5 - D5 | A5 - F5 | E5 F5 E5 D#5 E5 F5 | G#5 - .`,
    },
    empty: {
      chords: 'Am F Dm E7 Am F E7 E7',
      tuba: '1 - .',
      reeds: '. . *?',
      bells: '2 3 4 3 4 . | 4 - 3 | 2 3 4 3 2 . | 3 - .',
    },
  },
  form: 'wind waltz trio empty waltz',
};
