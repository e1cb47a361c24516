import type { Track } from '../../../../audio/track.ts';

/** What the tracks share: a military band on an FM chip, and chords on the white keys. */
export const instruments = {
  beatsPerBar: 4,
  chords: {
    Am: 'A2 A3 C4 E4',
    G: 'G2 G3 B3 D4',
    F: 'F2 A3 C4 F4',
    Em: 'E2 G3 B3 E4',
    Dm: 'D2 A3 D4 F4',
    C: 'C3 G3 C4 E4',
  },
  parts: {
    brass: {
      wave: 'sawtooth',
      gain: 0.1,
      decay: 6,
      release: 0.15,
      detune: 6,
      filter: { type: 'lowpass', from: 900, to: 3600, time: 0.06 },
      reverb: 0.25,
      echo: 0.2,
    },
    fife: { wave: 'triangle', gain: 0.08, decay: 6, release: 0.3, pan: 0.2, reverb: 0.4, echo: 0.3 },
    horns: {
      wave: 'sine',
      gain: 0.03,
      decay: 6,
      release: 0.15,
      fm: { ratio: 1, depth: 3, decay: 6 },
      pan: -0.3,
    },
    bells: {
      wave: 'sine',
      gain: 0.04,
      decay: 1,
      release: 0.3,
      fm: { ratio: 3, depth: 1, decay: 1 },
      pan: 0.4,
      transpose: 12,
    },
    bass: { wave: 'sine', gain: 0.09, decay: 3, release: 0.05, fm: { ratio: 1, depth: 5, decay: 0.6 } },
    kick: {
      wave: 'sine',
      gain: 0.13,
      decay: 0.3,
      release: 0.05,
      glide: { from: 24, time: 0.05 },
      transpose: -27,
    },
    snare: {
      wave: 'noise',
      gain: 0.13,
      decay: 0.3,
      release: 0.15,
      filter: { type: 'bandpass', from: 3600, to: 1800, time: 0.1, q: 0.6 },
      reverb: 0.25,
    },
  },
} satisfies Partial<Track>;
