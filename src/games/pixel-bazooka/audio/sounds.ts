import { arpeggio, noiseBurst, panned, pitchAt, whoosh } from '../../../audio/sound-builders.ts';
import type { Note, SoundEffect, Voice } from '../../../audio/sound-effect.ts';
import type { Soundtrack } from '../../../audio/soundtrack.ts';
import { clamp } from '../../../core/maths.ts';
import { WORLD } from '../level/types.ts';
import type { BazookaEvent } from '../rules/events.ts';
import { assault } from './music/assault.ts';
import { instruments } from './music/instruments.ts';
import { aftermath, camp } from './music/interludes.ts';

const bugle: Voice = { ...instruments.parts.brass, gain: 0.36 };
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
const repeat = (note: Note, times: number[]): SoundEffect =>
  times.map((at, index) => ({ ...note, at, level: 1 / (1 + index) }));

/** `size` is 0 to 1. The triangle's overtones carry the bass on a phone's speaker. */
const blast = (size: number): SoundEffect => [
  noiseBurst('lowpass', 5000, 120, 0.2 + 0.15 * size, 0.6 + 1.6 * size),
  slide('triangle', 45, 24, 0.15, 0.15),
  {
    voice: { wave: 'sine', gain: 0.15 + 0.2 * size, attack: 0.03, release: 0.5 + 2 * size },
    pitch: pitchAt(-8 - Math.round(4 * size)),
  },
];

export const crunch = repeat(noiseBurst('bandpass', 3000, 900, 0.5, 0.2), [0, 0.04, 0.09]);
const WOOD = [...arpeggio(knock, [2, -1], 0.04), noiseBurst('highpass', 3000, 1500, 0.12, 0.15)];
const STONE = [noiseBurst('lowpass', 1400, 250, 0.45, 0.6), slide('triangle', 43, 12, 0.15, 0.08)];
/** The first note of a material's breaking, by itself, is a knock on it. */
const bump = (material: string, level: number): SoundEffect => [
  { ...(material === 'wood' || material === 'barrel' ? WOOD : STONE)[0], level },
];

const SPLASHES = {
  water: [whoosh(700, 4000, 0.02), slide('sine', 81, -19, 0.2, 0.1)],
  lava: [noiseBurst('highpass', 2000, 6000, 0.12, 1.6), slide('sine', 55, -12, 0.2, 0.2)],
  spikes: [...crunch, ...arpeggio(steel, [16], 0)],
};
const POWER_UPS = { explosive: [-1, 2, 4, 7], rapid: [7, 9, 7, 9, 12, 14], shield: [5, 8, 10, 13] };

/** Rubber stretches, a bow creaks, and a gun is cocked and locks on. */
const WARNINGS = {
  slingshot: [{ voice: rubber, pitch: 84, hold: 0.5 }],
  bow: arpeggio({ ...knock, wave: 'sawtooth', gain: 0.34 }, [2, 3, 3, 4, 4, 5, 6, 7], 0.06),
  gun: [
    ...repeat(noiseBurst('highpass', 2500, 4000, 0.25, 0.08), [0, 0.08]),
    ...arpeggio({ ...blip, gain: 0.24 }, [14, 14, 14], 0.16, 0.16),
  ],
};
const SHOTS = {
  slingshot: [slide('triangle', 55, 26, 0.25, 0.1)],
  bow: [...arpeggio(knock, [-3], 0), whoosh(5000, 1200, 0.05)],
  gun: [noiseBurst('lowpass', 9000, 600, 0.35, 0.4), slide('square', 48, 36, 0.1, 0.05)],
};

/** A bugle call that ends on a chord. */
export const fanfare = (steps: number[], chord: number[], gap: number): SoundEffect => [
  ...arpeggio(bugle, steps, gap).map((note) => ({ ...note, hold: 0.7 * gap })),
  ...arpeggio(bugle, chord, 0, steps.length * gap).map((note) => ({ ...note, hold: 0.9, level: 0.5 })),
];

const TRACKS = { menu: camp, play: assault, over: aftermath };
/** What the player must hear, however much is falling down. */
const URGENT = new Set(['blast', 'warn', 'hurt', 'reloaded', 'not-loaded', 'end']);
/** Blasts sound no bigger past this radius. */
const LOUDEST_RADIUS = 64;

function soundOf(event: BazookaEvent): SoundEffect | undefined {
  switch (event.type) {
    case 'raise':
    case 'get-up':
      return arpeggio(knock, [0, 3], 0.05);
    case 'lower':
      return arpeggio(knock, [3, 0], 0.05);
    case 'not-loaded':
      return arpeggio(knock, [-5, -5], 0.09);
    case 'reloaded':
      return arpeggio({ ...steel, release: 0.15 }, [8, 13], 0.08);
    case 'fire':
      return [
        slide('triangle', event.heavy ? 33 : 40, 24, 0.3, 0.12),
        whoosh(400, 1500 + 25 * event.power, 0.02),
        noiseBurst('lowpass', 4000, 300, 0.2, 0.3),
      ];
    case 'blast':
      // Each barrel of a chain rings a step higher.
      return [
        ...blast(Math.min(1, event.radius / LOUDEST_RADIUS)),
        ...arpeggio(blip, event.chain > 1 ? [3 + event.chain] : [], 0, 0.08),
      ];
    case 'fuse':
      return [noiseBurst('highpass', 5000, 8000, 0.08, 0.4)];
    case 'crack':
      return bump(event.material, 0.7);
    case 'thud':
      return bump(event.material, 0.3 + 0.6 * event.force);
    case 'barrier-hit':
      return bump('sand', 1);
    case 'crumble':
    case 'collapse':
      return event.material === 'wood' ? WOOD : STONE;
    case 'barrier-broken':
      return [...STONE, ...arpeggio(blip, [2, -1], 0.12)];
    case 'splash':
      return SPLASHES[event.kind];
    case 'armour-crack':
      return arpeggio(steel, [7, 11], 0.03);
    case 'armour-shatter':
      return [...crunch, ...arpeggio(steel, [4, 14, 11, 16], 0.06)];
    case 'kill':
      return [slide('square', 57, 19, 0.2, 0.25)];
    case 'warn':
      return WARNINGS[event.weapon];
    case 'shoot':
      return SHOTS[event.weapon];
    case 'ricochet':
      return event.surface === 'nothing'
        ? undefined
        : [slide('sine', event.weapon === 'gun' ? 91 : 60, 12, 0.1, 0.06)];
    case 'hurt':
      return [...crunch, { ...slide('sawtooth', 40, 29, 0.3, 0.25), hold: 0.15 }];
    case 'shielded':
      return arpeggio({ ...steel, echo: 0.4 }, [10, 15], 0.05);
    case 'power-up':
      return arpeggio(blip, POWER_UPS[event.kind], 0.06);
    case 'alert':
      return arpeggio(bugle, [2, 4], 0.1);
    case 'end':
      return event.won
        ? fanfare([3, 5, 7, 8, 7, 8], [5, 7, 8, 10], 0.13)
        : fanfare([7, 6, 5], [-6, -3, 0, 4], 0.3);
    default:
      return undefined;
  }
}

export const soundtrack: Soundtrack<BazookaEvent> = {
  effect(event) {
    const sound = soundOf(event);
    return sound && 'x' in event ? panned(clamp(event.x / WORLD, 0, 1), sound) : sound;
  },
  urgent: ({ type }) => URGENT.has(type),
  music: (scene) => TRACKS[scene],
};
