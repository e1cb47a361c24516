import type { Effect, Note, Voice } from '../../audio/effect.ts';
import { breeze, hiss, pitchAt, placed, run } from '../../audio/phrases.ts';
import type { Soundtrack } from '../../audio/soundtrack.ts';
import { clamp } from '../../core/maths.ts';
import { WORLD } from './level/types.ts';
import { assault } from './music/assault.ts';
import { band } from './music/band.ts';
import { aftermath, camp } from './music/interludes.ts';
import type { BazookaEvent } from './rules/state.ts';

const TRACKS = { menu: camp, play: assault, over: aftermath };
/** What the player must hear, however much is falling down. */
const URGENT = new Set(['warn', 'hurt', 'reloaded', 'cleared', 'defeated']);
/** Blasts sound no bigger past this radius. */
const LOUDEST_RADIUS = 80;

const bugle: Voice = { ...band.parts.brass, gain: 0.25 };
const blip: Voice = { wave: 'square', gain: 0.13, release: 0.25 };
const steel: Voice = { wave: 'sine', gain: 0.2, release: 0.6, fm: { ratio: 1.41, depth: 3, decay: 1 } };
const knock: Voice = { ...steel, release: 0.15, fm: { ratio: 2.3, depth: 2, decay: 0.1 } };
const rubber: Voice = { wave: 'triangle', gain: 0.2, release: 0.1, glide: { from: -20, time: 0.5 } };

/** A note that starts `from` semitones off its pitch, and dies away as it slides there. */
const slide = (wave: Voice['wave'], pitch: number, from: number, gain: number, time: number): Note => ({
  voice: { wave, gain, release: 3 * time, glide: { from, time } },
  pitch,
});
const repeat = (note: Note, times: number[]): Effect =>
  times.map((at, index) => ({ ...note, at, level: 1 / (1 + index) }));

/** `size` is 0 to 1. The triangle's overtones carry the bass on a phone's speaker. */
const blast = (size: number): Effect => [
  hiss('lowpass', 5000, 120, 0.2 + 0.15 * size, 0.6 + 1.6 * size),
  slide('triangle', 45, 24, 0.15, 0.15),
  {
    voice: { wave: 'sine', gain: 0.15 + 0.2 * size, attack: 0.03, release: 0.5 + 2 * size },
    pitch: pitchAt(-8 - Math.round(4 * size)),
  },
];

const crunch = repeat(hiss('bandpass', 3000, 900, 0.5, 0.2), [0, 0.04, 0.09]);
const WOOD = [...run(knock, [2, -1], 0.04), hiss('highpass', 3000, 1500, 0.12, 0.15)];
const STONE = [hiss('lowpass', 1400, 250, 0.45, 0.6), slide('triangle', 43, 12, 0.15, 0.08)];
const SPLASHES = {
  water: [breeze(700, 4000, 0.02), slide('sine', 81, -19, 0.2, 0.1)],
  lava: [hiss('highpass', 2000, 6000, 0.12, 1.6), slide('sine', 55, -12, 0.2, 0.2)],
  spikes: [...crunch, ...run(steel, [16], 0)],
};
const POWER_UPS = { explosive: [-1, 2, 4, 7], rapid: [7, 9, 7, 9, 12, 14], shield: [5, 8, 10, 13] };

/** Rubber stretches, a bow creaks, and a gun is cocked and locks on. */
const WARNINGS = {
  slingshot: [{ voice: rubber, pitch: 84, hold: 0.5 }],
  bow: run({ ...knock, wave: 'sawtooth' }, [2, 3, 3, 4, 4, 5, 6, 7], 0.06),
  gun: [
    ...repeat(hiss('highpass', 2500, 4000, 0.25, 0.08), [0, 0.08]),
    ...run(blip, [14, 14, 14], 0.16, 0.08),
  ],
};
const SHOTS = {
  slingshot: [slide('triangle', 55, 26, 0.25, 0.1)],
  bow: [...run(knock, [-3], 0), breeze(5000, 1200, 0.05)],
  gun: [hiss('lowpass', 9000, 600, 0.35, 0.4), slide('square', 48, 36, 0.1, 0.05)],
};

function soundOf(event: BazookaEvent): Effect | undefined {
  switch (event.type) {
    case 'raise':
    case 'get-up':
      return run(knock, [0, 3], 0.05);
    case 'lower':
      return run(knock, [3, 0], 0.05);
    case 'reloaded':
      return run({ ...steel, gain: 0.12, release: 0.15 }, [8, 13], 0.08);
    case 'fire':
      return [
        slide('triangle', event.heavy ? 33 : 40, 24, 0.3, 0.12),
        breeze(400, 1500 + 25 * event.power, 0.02),
        hiss('lowpass', 4000, 300, 0.2, 0.3),
      ];
    case 'blast':
      // Each barrel of a chain rings a step higher.
      return [
        ...blast(Math.min(1, event.radius / LOUDEST_RADIUS)),
        ...run(blip, event.chain > 1 ? [3 + event.chain] : [], 0, 0.08),
      ];
    case 'fuse':
      return [hiss('highpass', 5000, 8000, 0.08, 0.4)];
    case 'crack':
    case 'barrier-hit':
    case 'thud':
      return ('material' in event && event.material === 'wood' ? WOOD : STONE)
        .slice(0, 1)
        .map((note) => ({ ...note, level: 'force' in event ? 0.3 + 0.5 * event.force : 0.6 }));
    case 'crumble':
    case 'collapse':
      return event.material === 'wood' ? WOOD : STONE;
    case 'barrier-broken':
      return [...STONE, ...run(blip, [2, -1], 0.12)];
    case 'splash':
      return SPLASHES[event.kind];
    case 'armour-crack':
      return run(steel, [7, 11], 0.03);
    case 'armour-shatter':
      return [...crunch, ...run(steel, [4, 14, 11, 16], 0.06)];
    case 'kill':
      return [slide('square', 57, 19, 0.12, 0.25)];
    case 'warn':
      return WARNINGS[event.weapon];
    case 'shoot':
      return SHOTS[event.weapon];
    case 'ricochet':
      return event.surface === 'nothing'
        ? undefined
        : [slide('sine', event.weapon === 'gun' ? 91 : 60, 12, 0.1, 0.06)];
    case 'hurt':
      return [...crunch, slide('sawtooth', 40, 29, 0.25, 0.25)];
    case 'shielded':
      return run({ ...steel, echo: 0.4 }, [10, 15], 0.05);
    case 'power-up':
      return run(blip, POWER_UPS[event.kind], 0.06);
    case 'alert':
      return run(bugle, [2, 4], 0.1);
    case 'cleared':
      return tune([3, 5, 7, 8, 7, 8], [5, 7, 8, 10], 0.13);
    case 'defeated':
      return tune([7, 6, 5], [-6, -3, 0, 4], 0.3);
    default:
      return undefined;
  }
}

/** A bugle call that ends on a chord, once the last blast has had its moment. */
const tune = (steps: number[], chord: number[], gap: number): Effect => [
  ...run(bugle, steps, gap, 0.4).map((note) => ({ ...note, hold: 0.7 * gap })),
  ...run(bugle, chord, 0, 0.4 + steps.length * gap).map((note) => ({ ...note, hold: 0.9, level: 0.5 })),
];

export const soundtrack: Soundtrack<BazookaEvent> = {
  effect(event) {
    const sound = soundOf(event);
    return sound && 'x' in event ? placed(clamp(event.x / WORLD, 0, 1), sound) : sound;
  },
  urgent: ({ type }) => URGENT.has(type),
  music: (scene) => TRACKS[scene],
};
