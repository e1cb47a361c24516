import type { SoundEffect, Note, Voice } from '../../../audio/sound-effect.ts';
import { whoosh, noiseBurst, pitchAt, panned, arpeggio } from '../../../audio/sound-builders.ts';
import type { Soundtrack } from '../../../audio/soundtrack.ts';
import { cobweb } from './music/cobweb.ts';
import { AREA, BIG_MERGE, type BounceEvent, FULL_POWER, tierOf } from '../rules/state.ts';

const CHORD = [0, 4, 7];
const HIGHEST_STEP = 10;

const chime: Voice = {
  wave: 'sine',
  gain: 0.3,
  release: 1.3,
  fm: { ratio: 4, depth: 0.6, decay: 0.7 },
  reverb: 0.45,
  echo: 0.2,
};
const glass: Voice = { ...chime, gain: 0.11, release: 0.5, fm: { ratio: 2.76, depth: 0.9, decay: 0.4 } };
const ping: Voice = { wave: 'sine', gain: 0.22, release: 0.35, glide: { from: -3, time: 0.02 }, reverb: 0.3 };
/** A phone's speaker plays only its overtones. */
const rubber: Voice = {
  wave: 'triangle',
  gain: 0.38,
  release: 0.3,
  glide: { from: 10, time: 0.05 },
  fm: { ratio: 2, depth: 1.6, decay: 0.8 },
};
const pop: Voice = { wave: 'sine', gain: 0.22, release: 0.2, glide: { from: -12, time: 0.04 } };
const boom: Voice = { wave: 'sine', gain: 0.25, release: 0.9, glide: { from: 19, time: 0.12 } };
const spring: Voice = {
  wave: 'triangle',
  gain: 0.22,
  release: 0.5,
  glide: { from: -17, time: 0.11 },
  fm: { ratio: 0.07, depth: 2.5, decay: 0.8 },
};
const organ: Voice = {
  wave: 'sawtooth',
  gain: 0.13,
  attack: 0.02,
  release: 0.9,
  detune: 12,
  filter: { type: 'lowpass', from: 2600, to: 700, time: 0.6, q: 3 },
  reverb: 0.6,
};
const wail: Voice = { ...organ, gain: 0.24, release: 0.4, glide: { from: 2, time: 0.15 } };

const held = (notes: Note[], hold: number): Note[] => notes.map((note) => ({ ...note, hold }));

/** C, E, G, and on up the chord. Past the top it circles in the last octave, so it never gets shrill. */
function chordPitch(step: number): number {
  if (step > HIGHEST_STEP) return chordPitch(step - CHORD.length);
  return 60 + 12 * Math.floor(step / CHORD.length) + CHORD[step % CHORD.length];
}

/** Two 2s ring a C, two 4s an E, and so on. Each merge of a cascade adds a chime above. */
function mergeSound(value: number, chain: number, bank: boolean): Note[] {
  const chimes = Array.from({ length: Math.min(chain + 1, 5) }, (_, order) => ({
    voice: chime,
    pitch: chordPitch(tierOf(value) - 1 + order),
    at: order * 0.06,
    level: 1 / (1 + order),
  }));
  return [
    ...chimes,
    { voice: value >= BIG_MERGE ? boom : pop, pitch: value >= BIG_MERGE ? 36 : 60, level: 0.7 },
    ...(bank ? arpeggio(glass, [13, 15], 0.06, 0.16) : []),
  ];
}

/** A glancing blow is a rubbery thud, and a square one a ping that rises with its speed. */
const bounceSound = (speed: number, bell: Voice): Note[] => [
  { voice: rubber, pitch: pitchAt(Math.round(4 * speed) - 6), level: 0.6 },
  { voice: bell, pitch: pitchAt(Math.round(8 * speed) + 5), level: speed },
];

const victory: SoundEffect = [
  whoosh(500, 6000, 0.4),
  ...arpeggio({ ...chime, gain: 0.19 }, [5, 7, 8, 10, 8, 10, 12, 15], 0.1, 0.25),
  ...held(arpeggio(organ, [-5, 0, 2, 3], 0, 0.75), 0.8),
];

const defeat: SoundEffect = [
  ...held(arpeggio(wail, [2, 1, 0], 0.26), 0.2),
  ...held(arpeggio(organ, [-11, -6, -3, -1], 0, 0.8), 0.8),
  { voice: boom, pitch: 33, at: 0.8 },
];

function notesOf(event: BounceEvent): SoundEffect {
  switch (event.type) {
    case 'shoot': {
      const force = event.power / FULL_POWER;
      return [
        { voice: spring, pitch: pitchAt(Math.round(4 * force) + 2), level: 0.7 + 0.3 * force },
        noiseBurst('bandpass', 600, 2500 + 3000 * force, 0.6, 0.55),
      ];
    }
    case 'swap':
      return arpeggio(pop, [3, 5], 0.07);
    case 'load':
      return [{ voice: pop, pitch: pitchAt(3), level: 0.3 }];
    case 'bounce':
      return bounceSound(event.speed, event.off === 'wall' ? ping : glass);
    case 'land':
      return [{ voice: rubber, pitch: pitchAt(-3), level: 0.4 + 0.4 * event.speed }];
    case 'merge':
      return mergeSound(event.value, event.chain, event.bank);
    case 'burst':
      return [
        noiseBurst('bandpass', 1200, 7000, 0.3, 0.8),
        ...arpeggio(pop, [5], 0),
        ...arpeggio(glass, [10, 12, 13, 15, 17], 0.05, 0.1),
      ];
    case 'crack':
      return [noiseBurst('highpass', 2500, 5000, 0.14, 0.1), ...arpeggio(glass, [14, 12], 0.03)];
    case 'break':
      return [
        noiseBurst('highpass', 2000, 7000, 0.2, 0.7),
        ...arpeggio(glass, [17, 13, 16, 12, 15, 11, 14], 0.035),
      ];
    case 'row':
      return [noiseBurst('lowpass', 900, 150, 0.5, 1), ...arpeggio(rubber, [-3, -4, -6], 0.12)];
    case 'warning':
      return held(arpeggio(wail, [4, 2, 4, 2], 0.2), 0.13);
    case 'end':
      return event.outcome === 'won' ? victory : defeat;
    case 'milestone':
      return arpeggio({ ...chime, gain: 0.16 }, [10, 13, 15, 17], 0.09, 0.3);
  }
}

export const soundtrack: Soundtrack<BounceEvent> = {
  effect(event) {
    const notes = notesOf(event);
    return 'x' in event ? panned(event.x / AREA.width, notes) : notes;
  },
  music: () => cobweb,
};
