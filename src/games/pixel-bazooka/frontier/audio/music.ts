import type { Track } from '../../../../audio/track.ts';
import { instruments } from '../../audio/music/instruments.ts';

/** A twanging guitar, a whistle, a marimba and toms join the band. */
const band = {
  ...instruments,
  parts: {
    ...instruments.parts,
    twang: {
      wave: 'sawtooth',
      gain: 0.12,
      decay: 1.6,
      release: 0.2,
      glide: { from: -1, time: 0.05 },
      filter: { type: 'lowpass', from: 3800, to: 700, time: 0.3 },
      reverb: 0.35,
      echo: 0.3,
    },
    whistle: {
      wave: 'sine',
      gain: 0.1,
      attack: 0.04,
      decay: 8,
      release: 0.3,
      glide: { from: -2, time: 0.07 },
      reverb: 0.5,
      echo: 0.3,
    },
    marimba: {
      wave: 'sine',
      gain: 0.07,
      decay: 0.7,
      release: 0.15,
      fm: { ratio: 4, depth: 1.5, decay: 0.12 },
      pan: 0.3,
      transpose: 12,
    },
    tom: {
      wave: 'triangle',
      gain: 0.12,
      decay: 0.4,
      release: 0.1,
      glide: { from: 9, time: 0.08 },
      transpose: -14,
      pan: -0.2,
    },
  },
} satisfies Partial<Track>;

const trot = { bass: '1 . . 1 1 . 1 .', kick: 'x . x .', snare: '. . x? x? x . x? x?' };
const drums = {
  bass: '1 . . 1 . . 1 .',
  kick: 'x . . x . . x .',
  tom: '. x? x . x? x . x | . x? x . x x? x x',
};
const ripple = '2 4? 3 4? 2 4? 3 4?';
const call = 'D4 - - A4 D5 - C5 A4 | C5 - G4 . . E4 G4 A4 | B4 - - G4 D5 - B4 G4 | A4 - - .';

/** D Dorian, at a trot: a guitar calls and a whistle answers. */
export const trail: Track = {
  ...band,
  tempo: 116,
  sections: {
    saddle: { chords: 'Dm Dm C Dm', ...trot, marimba: ripple },
    call: {
      chords: 'Dm C G Dm Dm F G Am',
      ...trot,
      horns: '. *? . *?',
      twang: `${call} | D4 - - A4 D5 - E5 F5 | F5 - C5 . . A4 C5 D5 | D5 - - B4 G4 - A4 B4 | A4 - E4 .`,
    },
    answer: {
      chords: 'F C G Dm F C Am Am',
      ...trot,
      horns: '*',
      marimba: ripple,
      whistle:
        'A5 - - C6 | G5 - E5 G5 | B5 - A5 G5 | A5 - - . | A5 - C6 F6 | E6 - D6 C6 | E6 - C6 B5 | A5 - - .',
    },
    ford: {
      chords: 'Dm Em F G Dm Em F Am',
      ...drums,
      marimba:
        'D4 F4 A4 . F4 A4 D5 . | E4 G4 B4 . G4 B4 E5 . | F4 A4 C5 . A4 C5 F5 E5 | D5 B4 G4 . B4 A4 G4 E4',
      fife: 'A5 | B5 | C6 | D6 - B5 . | F5 | G5 | A5 - C6 . | E5',
    },
    ride: {
      chords: 'Dm C G Dm F G Dm Dm',
      ...trot,
      tom: drums.tom,
      horns: '* . . * . . * .',
      marimba: ripple,
      brass: `${call} | A4 - C5 - F5 - E5 F5 | G5 - - D5 B4 - C5 B4 | D5 | - .`,
    },
  },
  form: 'saddle call answer ford ride answer',
};

const pistons = {
  bass: '1 1 . 1 1 . 1 1',
  kick: 'x x x x',
  snare: '. . x . . . x x?',
  tom: '. . . . | . . x x',
};

/** E Phrygian, for the bosses. */
export const showdown: Track = {
  ...band,
  tempo: 150,
  sections: {
    engines: { chords: 'Em Em F Em', ...pistons, horns: '* . . * . . . .' },
    threat: {
      chords: 'Em F Em Dm Em F G F',
      ...pistons,
      horns: '* . . * . . * .',
      brass:
        'E4 - - B4 - - G4 E4 | F4 - - C5 - - A4 F4 | E4 - G4 B4 E5 - D5 B4 | D5 - A4 . | E5 - - B4 - - E5 G5 | F5 - - C5 - - F5 A5 | G5 - F5 E5 D5 - B4 D5 | C5 - A4 F4',
    },
    chase: {
      chords: 'Am G F Em Am G F F',
      ...pistons,
      marimba: ripple,
      twang: 'A4 C5 E5 C5 A5 - E5 . | G4 B4 D5 B4 G5 - D5 . | F4 A4 C5 A4 F5 E5 D5 C5 | B4 - E4 .',
    },
    hope: {
      chords: 'C G Am Em F C Dm Em',
      ...drums,
      horns: '*',
      bells: ripple,
      whistle:
        'E5 - G5 C6 | B5 - G5 . | A5 - C6 E6 | B5 - - . | A5 - C6 F6 | E6 - C6 G5 | A5 - F5 D5 | E5 - - .',
    },
  },
  form: 'engines threat chase threat hope chase',
};

/** For the menus, and after a battle. */
export const campfire: Track = {
  ...band,
  tempo: 78,
  sections: {
    hush: { chords: 'Dm', horns: '. *?' },
    guitar: { chords: 'Dm C G Dm Dm C G Dm', bass: '1 . 1? .', horns: '*?', twang: call },
    stars: {
      chords: 'F C G Dm F C Am Am',
      bass: '1',
      marimba: '2? 3? 4? 3?',
      whistle: trail.sections.answer.whistle,
    },
  },
  form: 'hush guitar stars guitar',
};
