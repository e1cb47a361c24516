import type { Track } from '../../../../audio/track.ts';

/** What the three tracks share: the channels of an old console, and chords on the white keys. */
export const chip = {
  beatsPerBar: 4,
  chords: {
    Dm: 'D2 D4 F4 A4 D5',
    C: 'C2 C4 E4 G4 C5',
    G: 'G2 B3 D4 G4 B4',
    F: 'F2 C4 F4 A4 C5',
    Am: 'A2 C4 E4 A4 C5',
    Em: 'E2 B3 E4 G4 B4',
  },
  parts: {
    lead: {
      wave: 'square',
      gain: 0.07,
      decay: 6,
      release: 0.08,
      // So slow a modulator is a vibrato.
      fm: { ratio: 0.009, depth: 0.8, decay: 30 },
      pan: 0.1,
      echo: 0.3,
    },
    flute: { wave: 'triangle', gain: 0.1, attack: 0.02, decay: 9, release: 0.3, reverb: 0.4, echo: 0.4 },
    arpeggio: { wave: 'square', gain: 0.04, decay: 0.9, release: 0.05, pan: -0.4, echo: 0.35 },
    stab: { wave: 'sawtooth', gain: 0.035, decay: 1, release: 0.05, pan: 0.4 },
    bass: { wave: 'triangle', gain: 0.11, decay: 5, release: 0.04 },
    octave: { wave: 'triangle', gain: 0.1, decay: 2, release: 0.04, transpose: 12 },
    kick: {
      wave: 'triangle',
      gain: 0.15,
      decay: 0.35,
      release: 0.05,
      glide: { from: 24, time: 0.05 },
      transpose: -27,
    },
    snare: {
      wave: 'noise',
      gain: 0.11,
      decay: 0.35,
      release: 0.1,
      filter: { type: 'lowpass', from: 7000, to: 2500, time: 0.1 },
    },
    hat: {
      wave: 'noise',
      gain: 0.04,
      decay: 0.12,
      release: 0.05,
      filter: { type: 'highpass', from: 7000, to: 8000, time: 0.1 },
      pan: 0.3,
    },
  },
} satisfies Partial<Track>;
