import type { SoundEffect, Note, Voice } from './sound-effect.ts';

// C major pentatonic suits any chord that is sounding, so long as a game's music keeps to the white keys.
const SCALE = [0, 2, 4, 7, 9];
const HIGHEST_STEP = 17;

/** Counts up the scale from middle C. Past the top it circles in the last octave, so it never gets shrill. */
export function pitchAt(step: number): number {
  if (step > HIGHEST_STEP) return pitchAt(step - SCALE.length);
  const octave = Math.floor(step / SCALE.length);
  return 60 + 12 * octave + SCALE[step - octave * SCALE.length];
}

/** Steps of the scale, `gap` seconds apart. */
export const arpeggio = (voice: Voice, steps: number[], gap: number, start = 0): Note[] =>
  steps.map((step, index) => ({ voice, pitch: pitchAt(step), at: start + index * gap }));

/** Filtered noise that swells and sweeps between two frequencies, in hertz. */
export const whoosh = (from: number, to: number, attack: number): Note => ({
  voice: {
    wave: 'noise',
    gain: 0.3,
    attack,
    release: 0.7,
    filter: { type: 'bandpass', from, to, time: attack + 0.3, q: 2.5 },
    reverb: 0.5,
  },
  pitch: 0,
});

/** A burst of noise through a filter that sweeps between two frequencies, in hertz, as it dies away. */
export const noiseBurst = (
  type: 'lowpass' | 'highpass' | 'bandpass',
  from: number,
  to: number,
  gain: number,
  release: number,
): Note => ({
  voice: { wave: 'noise', gain, release, filter: { type, from, to, time: release / 2 }, reverb: 0.25 },
  pitch: 0,
});

/** Places notes from left to right, by the `share` of the field's width at which they happen. */
export const panned = (share: number, notes: SoundEffect): SoundEffect =>
  notes.map((note) => ({ ...note, pan: share - 0.5 }));
