import type { SoundEffect, Note, Voice } from '../../../audio/sound-effect.ts';
import { whoosh, pitchAt, arpeggio } from '../../../audio/sound-builders.ts';
import type { Soundtrack } from '../../../audio/soundtrack.ts';
import type { Track } from '../../../audio/track.ts';
import { aurora } from './music/aurora.ts';
import { drift } from './music/drift.ts';
import { orbit } from './music/orbit.ts';
import { AREA, type Bubble, type Merge, type NexusEvent, STAGE_SECONDS, tierOf } from '../rules/state.ts';

const TRACKS: Record<string, Track> = { drift, aurora, orbit };

const ping: Voice = {
  wave: 'sine',
  gain: 0.3,
  release: 0.6,
  fm: { ratio: 2, depth: 0.5, decay: 0.2 },
  reverb: 0.35,
};
const bell: Voice = {
  wave: 'sine',
  gain: 0.24,
  release: 1.8,
  fm: { ratio: 3, depth: 0.7, decay: 0.9 },
  reverb: 0.6,
  echo: 0.15,
};
const ice: Voice = {
  ...bell,
  gain: 0.14,
  release: 1.3,
  fm: { ratio: 3.5, depth: 0.5, decay: 0.6 },
  echo: 0.4,
};
const bloop: Voice = {
  wave: 'sine',
  gain: 0.32,
  release: 0.35,
  glide: { from: -12, time: 0.06 },
  reverb: 0.2,
};
const drop: Voice = { ...bloop, gain: 0.2, glide: { from: 5, time: 0.08 } };
const knock: Voice = {
  wave: 'triangle',
  gain: 0.3,
  release: 0.16,
  glide: { from: 7, time: 0.012 },
  reverb: 0.2,
};
const swell: Voice = {
  wave: 'sawtooth',
  gain: 0.11,
  attack: 0.3,
  release: 3,
  detune: 9,
  filter: { type: 'lowpass', from: 500, to: 2200, time: 0.9 },
  reverb: 0.8,
};

const chord = (steps: number[], hold: number, at: number): Note[] =>
  arpeggio(swell, steps, 0, at).map((note) => ({ ...note, hold }));

const panOf = ({ x }: Bubble): number => x / AREA.width - 0.5;

/** Each stage rings a step higher, and a longer chain or a later cascade rings more bells. */
function mergeSound({ stages, chain, bubble }: Merge): SoundEffect {
  const notes = stages.flatMap(({ value }, index) => {
    const step = tierOf(value) + 1;
    const start = index * STAGE_SECONDS;
    const bells = [step, step + 3, step + 5, step + 8].slice(0, chain + index);
    return [
      ...arpeggio(bloop, [step - 5], 0, start),
      ...arpeggio(bell, bells, 0.055, start).map((note, order) => ({ ...note, level: 1 / (1 + order / 2) })),
    ];
  });
  return notes.map((note) => ({ ...note, pan: panOf(bubble) }));
}

const fanfare: SoundEffect = [
  whoosh(400, 5000, 0.5),
  ...arpeggio(bell, [3, 5, 7, 8], 0.13),
  ...chord([-5, -2, 2, 5, 8], 1.5, 0.45),
  ...arpeggio(bell, [10, 9, 10, 12], 0.2, 0.65),
  ...arpeggio(ice, [15, 13, 12, 13, 15, 17], 0.11, 1.45),
];

function effect(event: NexusEvent): SoundEffect | undefined {
  switch (event.type) {
    case 'link':
      return arpeggio(ping, [4 + event.length], 0);
    case 'unlink':
      return arpeggio(drop, [4 + event.length], 0);
    case 'cancel':
      return arpeggio(drop, [2, 0], 0.07);
    case 'merge':
      return mergeSound(event);
    case 'spawn':
      return [
        { voice: bloop, pitch: pitchAt(5 + (event.bubble.id % 4)), level: 0.3, pan: panOf(event.bubble) },
      ];
    case 'freeze':
      return [whoosh(7000, 2500, 0.05), ...arpeggio(ice, [17, 15, 14, 12, 10], 0.06)];
    case 'thaw':
      return arpeggio(ice, [10, 12, 15], 0.09);
    case 'remove':
      return [
        whoosh(2500, 600, 0.01),
        { voice: drop, pitch: pitchAt(-1), level: 1.6, pan: panOf(event.bubble) },
      ];
    case 'shuffle':
      return [whoosh(400, 3200, 0.25), ...arpeggio({ ...ping, gain: 0.17 }, [5, 8, 6, 9, 7, 10], 0.06)];
    case 'charge':
      return arpeggio(ice, [13, 15], 0.09, STAGE_SECONDS);
    case 'countdown':
      return arpeggio(knock, [event.seconds > 3 ? 8 : 10], 0);
    case 'celebrate':
      return fanfare;
    case 'end':
      return [...arpeggio(bell, [10, 8, 7, 5], 0.2, 0.2), ...chord([-5, -2, 2], 1, 0.6)];
    case 'milestone':
      // The merge that made it is ringing already.
      return undefined;
  }
}

export const soundtrack: Soundtrack<NexusEvent> = {
  effect,
  music: (_phase, settings) => TRACKS[String(settings.track)],
};
