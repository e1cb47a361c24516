import type { Effect, Note, Voice } from '../../../audio/effect.ts';
import { breeze, hiss, pitchAt, run } from '../../../audio/phrases.ts';
import { band } from './music/band.ts';

export const bugle: Voice = { ...band.parts.brass, gain: 0.36 };
export const blip: Voice = { wave: 'square', gain: 0.13, release: 0.25 };
export const steel: Voice = {
  wave: 'sine',
  gain: 0.2,
  release: 0.6,
  fm: { ratio: 1.41, depth: 3, decay: 1 },
};
export const knock: Voice = { ...steel, release: 0.15, fm: { ratio: 2.3, depth: 2, decay: 0.1 } };
const rubber: Voice = { wave: 'triangle', gain: 0.2, release: 0.1, glide: { from: -20, time: 0.5 } };

/** A note that starts `from` semitones off its pitch, and dies away as it slides there. */
export const slide = (
  wave: Voice['wave'],
  pitch: number,
  from: number,
  gain: number,
  time: number,
): Note => ({
  voice: { wave, gain, release: 3 * time, glide: { from, time } },
  pitch,
});
const repeat = (note: Note, times: number[]): Effect =>
  times.map((at, index) => ({ ...note, at, level: 1 / (1 + index) }));

/** `size` is 0 to 1. The triangle's overtones carry the bass on a phone's speaker. */
export const blast = (size: number): Effect => [
  hiss('lowpass', 5000, 120, 0.2 + 0.15 * size, 0.6 + 1.6 * size),
  slide('triangle', 45, 24, 0.15, 0.15),
  {
    voice: { wave: 'sine', gain: 0.15 + 0.2 * size, attack: 0.03, release: 0.5 + 2 * size },
    pitch: pitchAt(-8 - Math.round(4 * size)),
  },
];

export const crunch = repeat(hiss('bandpass', 3000, 900, 0.5, 0.2), [0, 0.04, 0.09]);
export const WOOD = [...run(knock, [2, -1], 0.04), hiss('highpass', 3000, 1500, 0.12, 0.15)];
export const STONE = [hiss('lowpass', 1400, 250, 0.45, 0.6), slide('triangle', 43, 12, 0.15, 0.08)];
/** The first note of a material's breaking, by itself, is a knock on it. */
export const bump = (material: string, level: number): Effect => [
  { ...(material === 'wood' || material === 'barrel' ? WOOD : STONE)[0], level },
];

export const SPLASHES = {
  water: [breeze(700, 4000, 0.02), slide('sine', 81, -19, 0.2, 0.1)],
  lava: [hiss('highpass', 2000, 6000, 0.12, 1.6), slide('sine', 55, -12, 0.2, 0.2)],
  spikes: [...crunch, ...run(steel, [16], 0)],
};
export const POWER_UPS = { explosive: [-1, 2, 4, 7], rapid: [7, 9, 7, 9, 12, 14], shield: [5, 8, 10, 13] };

/** Rubber stretches, a bow creaks, and a gun is cocked and locks on. */
export const WARNINGS = {
  slingshot: [{ voice: rubber, pitch: 84, hold: 0.5 }],
  bow: run({ ...knock, wave: 'sawtooth', gain: 0.34 }, [2, 3, 3, 4, 4, 5, 6, 7], 0.06),
  gun: [
    ...repeat(hiss('highpass', 2500, 4000, 0.25, 0.08), [0, 0.08]),
    ...run({ ...blip, gain: 0.24 }, [14, 14, 14], 0.16, 0.16),
  ],
};
export const SHOTS = {
  slingshot: [slide('triangle', 55, 26, 0.25, 0.1)],
  bow: [...run(knock, [-3], 0), breeze(5000, 1200, 0.05)],
  gun: [hiss('lowpass', 9000, 600, 0.35, 0.4), slide('square', 48, 36, 0.1, 0.05)],
};

/** A bugle call that ends on a chord. */
export const tune = (steps: number[], chord: number[], gap: number): Effect => [
  ...run(bugle, steps, gap).map((note) => ({ ...note, hold: 0.7 * gap })),
  ...run(bugle, chord, 0, steps.length * gap).map((note) => ({ ...note, hold: 0.9, level: 0.5 })),
];
