import type { Track } from '../../../../audio/track.ts';

const bed = { strings: '*', bass: '1 - - 1? - -' };
const lute = '2 3? 4? 5 4? 3?';
const rocking = '2 4? 3? 5 3? 4?';

/** D Dorian, in six-eight: a night watch for music box, lute and strings, with a horn in the middle. */
export const nightWatch: Track = {
  tempo: 132,
  beatsPerBar: 6,
  chords: {
    Dm: 'D2 A3 D4 E4 F4',
    G: 'G2 B3 D4 G4 A4',
    F: 'F2 A3 C4 F4 G4',
    C: 'C3 G3 C4 E4 G4',
    Am: 'A2 A3 C4 E4 B4',
    Em: 'E2 G3 B3 D4 E4',
  },
  parts: {
    strings: {
      wave: 'sawtooth',
      gain: 0.022,
      attack: 1.2,
      release: 2.4,
      detune: 8,
      filter: { type: 'lowpass', from: 500, to: 1000, time: 2 },
      reverb: 1,
    },
    bass: { wave: 'sine', gain: 0.085, attack: 0.04, decay: 6, release: 0.8 },
    lute: {
      wave: 'triangle',
      gain: 0.07,
      decay: 2,
      release: 1.4,
      fm: { ratio: 1, depth: 0.8, decay: 0.25 },
      pan: -0.35,
      reverb: 0.5,
    },
    musicBox: {
      wave: 'sine',
      gain: 0.085,
      decay: 3.5,
      release: 2.2,
      fm: { ratio: 5, depth: 0.35, decay: 0.3 },
      pan: 0.25,
      reverb: 0.8,
      echo: 0.25,
    },
    horn: {
      wave: 'sawtooth',
      gain: 0.06,
      attack: 0.16,
      decay: 14,
      release: 0.8,
      filter: { type: 'lowpass', from: 450, to: 1100, time: 0.4 },
      reverb: 0.9,
    },
    brush: {
      wave: 'noise',
      gain: 0.02,
      decay: 0.25,
      release: 0.2,
      filter: { type: 'highpass', from: 6000, to: 8000, time: 0.1 },
      pan: 0.5,
      reverb: 0.4,
    },
  },
  sections: {
    dusk: { chords: 'Dm G Dm G', ...bed, lute, musicBox: '. | . . . D6? B5? G5? | A5? | .' },
    theme: {
      chords: 'Dm G F C Dm G Am Am',
      ...bed,
      lute,
      musicBox:
        'D5 - F5 A5 - G5 | B5 - - G5 - D5 | F5 - G5 A5 - C6 | G5 - - E5 - . | D5 - F5 A5 - D6 | B5 - A5 G5 - B5 | A5 - - E5 - G5 | A5 .',
    },
    answer: {
      chords: 'F C G Dm F C Em Am',
      ...bed,
      lute: rocking,
      brush: 'x . x? x . x?',
      horn: 'A4 - - C5 - A4 | G4 - - E4 - G4 | B4 - A4 G4 - B4 | A4 | C5 - - F5 - C5 | E5 - D5 C5 - G4 | B4 - - G4 - B4 | A4 - .',
      musicBox: '. | . | . | . . . D6? E6? F6?',
    },
    midnight: {
      chords: 'Am Em F G Am Em F G',
      strings: '*',
      bass: '1',
      musicBox:
        'E6 . C6? . A5? . | B5 . . G5? . . | A5 . C6? . F6? . | D6 | E6 . C6? . A5? . | G5 . B5? . E6? . | C6 . A5? . F5? . | G5 . A5? B5? . C6?',
    },
    dawn: {
      chords: 'Dm G F C F G Dm Dm',
      ...bed,
      lute: rocking,
      brush: 'x . x? x x? x?',
      horn: 'F4 | G4 | A4 | G4 E4 | A4 | B4 | A4 | - .',
      musicBox:
        'D6 - A5 F5 - A5 | B5 - D6 G6 - D6 | C6 - A5 F5 - A5 | G5 - C6 E6 - . | F6 - E6 C6 - A5 | B5 - G5 E5 - G5 | D5 | .',
    },
  },
  form: 'dusk theme answer midnight dawn',
};
