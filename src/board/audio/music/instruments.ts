import type { TrackPart } from '../../../audio/track.ts';

export const strings: TrackPart = {
  wave: 'sawtooth',
  gain: 0.034,
  attack: 1.2,
  release: 2.6,
  detune: 6,
  filter: { type: 'lowpass', from: 340, to: 820, time: 2.2 },
  reverb: 0.8,
};

export const bass: TrackPart = { wave: 'triangle', gain: 0.105, attack: 0.02, decay: 7, release: 0.5 };

export const marimba: TrackPart = {
  wave: 'sine',
  gain: 0.09,
  decay: 1.1,
  release: 0.9,
  fm: { ratio: 4, depth: 0.5, decay: 0.12 },
  pan: -0.3,
  reverb: 0.35,
};

export const piano: TrackPart = {
  wave: 'sine',
  gain: 0.08,
  decay: 4.5,
  release: 1.8,
  fm: { ratio: 1, depth: 1.1, decay: 2 },
  reverb: 0.6,
};

export const celesta: TrackPart = {
  wave: 'sine',
  gain: 0.085,
  decay: 3.5,
  release: 1.8,
  fm: { ratio: 5, depth: 0.25, decay: 0.7 },
  pan: 0.25,
  reverb: 0.65,
  echo: 0.25,
};

export const brush: TrackPart = {
  wave: 'noise',
  gain: 0.02,
  attack: 0.02,
  release: 0.16,
  filter: { type: 'bandpass', from: 4200, to: 6400, time: 0.1 },
  pan: 0.45,
  reverb: 0.25,
};
