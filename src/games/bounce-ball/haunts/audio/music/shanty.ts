import type { Track } from '../../../../../audio/track.ts';

const swell = { deep: '*', bass: '1 - . 1? - .', drum: 'x . . x? . x?' };
const call = 'E4 - A4 A4 - B4 | C5 - B4 A4 - E4 | G4 - G4 D4 - G4 | B4 - A4 G4 - .';

/** The wreck: a slow shanty in six-eight, on a squeezebox heard through water, with a whale for a chorus. */
export const shanty: Track = {
  tempo: 66,
  beatsPerBar: 2,
  chords: {
    Am: 'A1 E3 A3 C4 E4',
    G: 'G1 D3 G3 B3 D4',
    F: 'F1 F3 A3 C4 F4',
    C: 'C2 E3 G3 C4 E4',
    Dm: 'D2 F3 A3 D4 F4',
    Em: 'E2 E3 G3 B3 E4',
  },
  parts: {
    deep: {
      wave: 'sawtooth',
      gain: 0.03,
      attack: 0.6,
      release: 1.4,
      detune: 14,
      filter: { type: 'lowpass', from: 300, to: 800, time: 1.4, q: 3 },
      reverb: 0.9,
    },
    bass: { wave: 'triangle', gain: 0.11, decay: 2.5, release: 0.2, transpose: 12 },
    squeezebox: {
      wave: 'sawtooth',
      gain: 0.095,
      attack: 0.05,
      release: 0.2,
      detune: 13,
      filter: { type: 'lowpass', from: 900, to: 1900, time: 0.2, q: 2 },
      pan: -0.15,
      reverb: 0.5,
    },
    bubbles: {
      wave: 'sine',
      gain: 0.055,
      decay: 0.5,
      release: 0.2,
      glide: { from: -7, time: 0.04 },
      transpose: 24,
      pan: 0.45,
      echo: 0.5,
    },
    whale: {
      wave: 'triangle',
      gain: 0.085,
      attack: 0.4,
      release: 1.2,
      glide: { from: -5, time: 0.5 },
      pan: 0.25,
      reverb: 1,
      echo: 0.4,
    },
    drum: {
      wave: 'sine',
      gain: 0.12,
      decay: 0.6,
      release: 0.15,
      glide: { from: 12, time: 0.07 },
      transpose: -22,
      reverb: 0.4,
    },
  },
  sections: {
    dive: { chords: 'Am Am F G', ...swell, bubbles: '5 4? 3 2? . . | . . . 3? 4 5?' },
    verse: {
      chords: 'Am Am G G Am F Em Am',
      ...swell,
      squeezebox: `${call} | A4 - C5 E5 - E5 | F5 - E5 C5 - A4 | B4 - G4 E4 - G4 | A4 - - - . .`,
    },
    chorus: {
      chords: 'F C Dm Am F C G Em',
      ...swell,
      bubbles: '2 3? 4? 5 4? 3?',
      squeezebox:
        'F5 - - C5 - F5 | E5 - D5 C5 - G4 | D5 - E5 F5 - D5 | E5 - - A4 - . | A4 - C5 F5 - A5 | G5 - E5 C5 - E5 | D5 - B4 G4 - B4 | E5 - - - . .',
    },
    abyss: {
      chords: 'Am F Dm Am F Dm Em Em',
      deep: '*',
      bass: '1',
      bubbles: '. . 5? . 4? . | .',
      whale: 'E5 | A5 | F5 | E5 . | C5 | D5 | B4 | - .',
    },
    home: {
      chords: 'Am Am G G F Dm Em Am',
      ...swell,
      whale: 'A5 | - | G5 | - | F5 | - | E5 | - .',
      squeezebox: `${call} | C5 - A4 F4 - A4 | D5 - E5 F5 - D5 | E5 - B4 G4 - B4 | A4 - - - . .`,
    },
  },
  form: 'dive verse chorus abyss chorus home',
};
