import type { SoundEffect, Voice } from '../../../audio/sound-effect.ts';
import { noiseBurst, pitchAt, panned, arpeggio } from '../../../audio/sound-builders.ts';
import type { Soundtrack } from '../../../audio/soundtrack.ts';
import { flight } from './music/flight.ts';
import { hangar, wreck } from './music/interludes.ts';
import { type DodgerEvent, FIELD } from '../rules/state.ts';

const TRACKS = { menu: hangar, play: flight, over: wreck };

const blip: Voice = { wave: 'square', gain: 0.18, release: 0.3, echo: 0.15 };
const tick: Voice = { wave: 'triangle', gain: 0.2, release: 0.22 };
const zap: Voice = { ...blip, gain: 0.16, glide: { from: -7, time: 0.04 } };
const dive: Voice = { wave: 'square', gain: 0.11, release: 2, glide: { from: 43, time: 0.7 } };
const boom: Voice = { wave: 'triangle', gain: 0.28, release: 1.4, glide: { from: 24, time: 0.2 } };

/** The dive lasts as long as the slow motion, and the wreck crackles behind it. */
const crash: SoundEffect = [
  noiseBurst('lowpass', 6000, 150, 0.35, 2),
  { voice: boom, pitch: 38 },
  { voice: dive, pitch: 38 },
  ...[0.16, 0.34, 0.55].map((at) => ({ ...noiseBurst('lowpass', 2500, 300, 0.3, 0.4), at })),
];

function effect(event: DodgerEvent): SoundEffect | undefined {
  switch (event.type) {
    case 'steer':
      if (!event.direction) return undefined;
      return panned(0.5 + event.direction / 3, [noiseBurst('bandpass', 700, 1800, 0.42, 0.3)]);
    case 'pass':
      // Rocks that leave together have successive scores, so they ring a chord and not one loud note.
      return panned(event.x / FIELD.width, arpeggio(tick, [10 + (event.score % 5)], 0));
    case 'graze':
      return panned(0.5 + event.side / 2, [
        noiseBurst('bandpass', 4500, 700, 0.3, 0.4),
        ...arpeggio(zap, [4 + event.streak, 6 + event.streak], 0.06),
      ]);
    case 'hit':
      return crash;
    case 'countdown':
      return [{ voice: blip, pitch: pitchAt(event.count ? 4 : 9), hold: event.count ? 0.07 : 0.25 }];
    case 'milestone':
      return arpeggio(blip, [6, 8, 9, 11, 9, 11, 14], 0.07);
  }
}

export const soundtrack: Soundtrack<DodgerEvent> = { effect, music: (phase) => TRACKS[phase] };
