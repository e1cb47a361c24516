import { arpeggio, noiseBurst, panned, pitchAt, whoosh } from '../../../../audio/sound-builders.ts';
import type { SoundEffect, Voice } from '../../../../audio/sound-effect.ts';
import type { Soundtrack } from '../../../../audio/soundtrack.ts';
import { hangar, wreck } from '../../audio/music/interludes.ts';
import { soundtrack as classic } from '../../audio/sounds.ts';
import { FIELD } from '../../rules/state.ts';
import { stageOf } from '../rules/legs.ts';
import { sectorOf } from '../rules/route.ts';
import type { Kind, Pickup, State, VoyageEvent } from '../rules/state.ts';
import { SECTOR_MUSIC } from './music/sectors.ts';

const chime: Voice = {
  wave: 'sine',
  gain: 0.16,
  release: 0.5,
  fm: { ratio: 2, depth: 1, decay: 0.3 },
  echo: 0.2,
};
const horn: Voice = { wave: 'square', gain: 0.13, release: 0.35, detune: 8, echo: 0.25 };
const siren: Voice = {
  wave: 'sawtooth',
  gain: 0.12,
  release: 0.2,
  glide: { from: -12, time: 0.3 },
  reverb: 0.3,
};
const thud: Voice = { wave: 'triangle', gain: 0.3, release: 0.5, glide: { from: 19, time: 0.12 } };
const shot: Voice = { wave: 'triangle', gain: 0.08, release: 0.15, glide: { from: 14, time: 0.07 } };

const PICKUPS: Record<Pickup, SoundEffect> = {
  gem: arpeggio(chime, [12, 15], 0.05),
  shield: arpeggio(chime, [5, 8, 10, 13, 15], 0.06),
  repair: arpeggio(chime, [7, 8, 10, 12], 0.09),
  ram: [whoosh(300, 4000, 0.3), ...arpeggio(horn, [0, 3, 5, 8, 10], 0.05)],
};

const STRIKES: Partial<Record<Kind, SoundEffect>> = {
  comet: [whoosh(5000, 700, 0.25)],
  ice: [noiseBurst('highpass', 6000, 3000, 0.2, 0.2), ...arpeggio(chime, [16, 14], 0.03)],
  mine: [noiseBurst('lowpass', 2200, 120, 0.35, 0.9), { voice: thud, pitch: 36 }],
  flare: [noiseBurst('lowpass', 500, 2400, 0.3, 1.1)],
};

function effect(event: VoyageEvent): SoundEffect | undefined {
  switch (event.type) {
    case 'nearMiss':
      // The pitch climbs with the multiplier.
      return classic.effect({ ...event, type: 'graze', streak: Math.ceil(event.charge / 2) });
    case 'smash':
      return [noiseBurst('lowpass', 4000, 300, 0.35, 0.4), { voice: thud, pitch: 48 }];
    case 'multiplier':
      return event.rose
        ? arpeggio(horn, [3 + event.value, 6 + event.value], 0.07, 0.12)
        : arpeggio(shot, [6, 3], 0.09);
    case 'pickup':
      return panned(event.x / FIELD.width, PICKUPS[event.kind]);
    case 'damage':
      return event.shielded
        ? [noiseBurst('highpass', 2000, 7000, 0.25, 0.6), ...arpeggio(chime, [15, 13, 10, 8], 0.04)]
        : [noiseBurst('lowpass', 5000, 200, 0.35, 0.9), { voice: thud, pitch: 41 }];
    case 'warning':
      return panned(
        event.x / FIELD.width,
        arpeggio({ ...horn, gain: 0.07 }, event.kind === 'comet' ? [9, 9] : [4, 4], 0.1),
      );
    case 'strike':
      return STRIKES[event.kind] ?? [{ voice: shot, pitch: pitchAt(2) }];
    case 'wave':
      return undefined;
    case 'setPiece':
      return event.over
        ? [
            noiseBurst('lowpass', 5000, 120, 0.35, 1.8),
            { voice: thud, pitch: 36 },
            ...arpeggio(chime, [10, 12, 13, 15], 0.1, 0.3),
          ]
        : [0, 0.55, 1.1].map((at) => ({ voice: siren, pitch: 69, at, hold: 0.35 }));
    case 'arrive':
      return [whoosh(200, 5000, 0.7), ...arpeggio(horn, [3, 5, 7, 8, 7, 8, 10], 0.1)];
    default:
      return classic.effect(event);
  }
}

/** The music follows the run, which `current` gives. */
export const soundtrackFor = (current: () => State): Soundtrack<VoyageEvent> => ({
  effect,
  urgent: ({ type }) => type === 'warning' || type === 'damage' || type === 'hit',
  changesMusic: ({ type }) => type === 'setPiece' || type === 'arrive',
  music(phase) {
    const state = current();
    if (phase !== 'play') return phase === 'over' && state.crashed ? wreck : hangar;
    return SECTOR_MUSIC[sectorOf(state)][stageOf(state)?.setPiece ? 'setPiece' : 'cruise'];
  },
});
