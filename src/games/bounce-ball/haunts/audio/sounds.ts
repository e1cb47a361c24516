import { arpeggio, noiseBurst, panned, pitchAt, whoosh } from '../../../../audio/sound-builders.ts';
import type { SoundEffect, Voice } from '../../../../audio/sound-effect.ts';
import type { Soundtrack } from '../../../../audio/soundtrack.ts';
import { soundtrack as classic } from '../../audio/sounds.ts';
import { AREA, tierOf } from '../../rules/state.ts';
import { type HauntsEvent, isPieceEvent, type PieceEvent, type Place } from '../rules/state.ts';
import { calliope } from './music/calliope.ts';
import { musicBox } from './music/music-box.ts';
import { shanty } from './music/shanty.ts';

const TRACKS = { fair: calliope, manor: musicBox, wreck: shanty };

const bell: Voice = {
  wave: 'sine',
  gain: 0.2,
  release: 0.7,
  fm: { ratio: 3.5, depth: 1.4, decay: 0.4 },
  reverb: 0.3,
};
const sigh: Voice = {
  wave: 'sine',
  gain: 0.14,
  attack: 0.04,
  release: 0.9,
  glide: { from: -5, time: 0.12 },
  reverb: 0.8,
  echo: 0.35,
};
const zip: Voice = {
  wave: 'triangle',
  gain: 0.2,
  release: 0.4,
  glide: { from: -24, time: 0.14 },
  detune: 25,
  echo: 0.4,
};
const drip: Voice = { wave: 'sine', gain: 0.14, release: 0.16, glide: { from: -9, time: 0.05 }, reverb: 0.5 };
const thud: Voice = { wave: 'sine', gain: 0.32, release: 1.1, glide: { from: 26, time: 0.16 } };
const roar: Voice = {
  wave: 'sawtooth',
  gain: 0.2,
  attack: 0.03,
  release: 0.9,
  detune: 30,
  glide: { from: 9, time: 0.4 },
  filter: { type: 'lowpass', from: 2200, to: 300, time: 0.6, q: 6 },
  reverb: 0.5,
};

function notesOf(event: PieceEvent): SoundEffect {
  switch (event.type) {
    case 'bump': {
      const step = 5 + tierOf(event.value);
      return arpeggio(bell, event.doubled ? [step, step + 5] : [step], 0.07);
    }
    case 'warp':
      return [...arpeggio(zip, [8, 13], 0.06), whoosh(3000, 600, 0.05)];
    case 'swirl':
      return [whoosh(300, 1400, 0.1), ...arpeggio(drip, [5, 8, 7, 10], 0.05)];
    case 'tide':
      return [whoosh(900, 250, 0.25), ...arpeggio(drip, [3, 0], 0.12)];
    case 'vanish':
      return [{ voice: { ...sigh, glide: { from: 7, time: 0.25 } }, pitch: pitchAt(3) }];
    case 'blast':
      return [noiseBurst('lowpass', 3200, 120, 0.6, 1.1), { voice: thud, pitch: 33 }];
    case 'free':
      // Each wisp sings higher than the last.
      return arpeggio(
        sigh,
        [0, 2, 5].map((step) => step + Math.max(5, 11 - event.left)),
        0.09,
        0.05,
      );
    case 'hurt':
      return [
        { voice: roar, pitch: event.health ? 45 : 40, hold: event.health ? 0.2 : 0.7 },
        noiseBurst('bandpass', 2400, 500, 0.3, 0.4),
      ];
    case 'throw':
      return [{ voice: { ...zip, gain: 0.1, glide: { from: 12, time: 0.12 } }, pitch: pitchAt(-2), at: 0.1 }];
  }
}

export const soundtrackFor = (place: () => Place): Soundtrack<HauntsEvent> => ({
  effect(event) {
    if (!isPieceEvent(event)) return classic.effect(event);
    return 'x' in event ? panned(event.x / AREA.width, notesOf(event)) : notesOf(event);
  },
  urgent: ({ type }) => type === 'blast' || type === 'hurt' || type === 'end',
  music: () => TRACKS[place()],
});
