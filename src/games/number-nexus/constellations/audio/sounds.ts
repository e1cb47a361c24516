import { arpeggio, noiseBurst, panned, pitchAt, whoosh } from '../../../../audio/sound-builders.ts';
import type { SoundEffect, Voice } from '../../../../audio/sound-effect.ts';
import type { Soundtrack } from '../../../../audio/soundtrack.ts';
import { AREA, STAGE_SECONDS, tierOf } from '../../rules/state.ts';
import { FLIGHT_SECONDS } from '../../view/art/animated-bubble.ts';
import { type ChartEvent, type ChartMerge, SETTLE_SECONDS } from '../rules/state.ts';
import { nightWatch } from './music.ts';

const pluck: Voice = {
  wave: 'triangle',
  gain: 0.26,
  release: 0.7,
  fm: { ratio: 1, depth: 0.9, decay: 0.12 },
  reverb: 0.3,
};
const celesta: Voice = {
  wave: 'sine',
  gain: 0.24,
  release: 1.5,
  fm: { ratio: 4, depth: 0.5, decay: 0.35 },
  reverb: 0.6,
  echo: 0.15,
};
const glass: Voice = {
  wave: 'sine',
  gain: 0.11,
  release: 0.45,
  fm: { ratio: 5.4, depth: 0.9, decay: 0.2 },
  reverb: 0.5,
};
const gong: Voice = {
  wave: 'sine',
  gain: 0.2,
  release: 1.6,
  fm: { ratio: 1.4, depth: 1.2, decay: 0.9 },
  reverb: 0.5,
};
const thud: Voice = { wave: 'sine', gain: 0.3, release: 0.22, glide: { from: 9, time: 0.05 } };
const slide: Voice = {
  wave: 'triangle',
  gain: 0.18,
  attack: 0.05,
  release: 0.6,
  glide: { from: 19, time: 0.3 },
  reverb: 0.6,
};
const growl: Voice = {
  wave: 'sawtooth',
  gain: 0.16,
  attack: 0.12,
  release: 0.7,
  detune: 35,
  filter: { type: 'lowpass', from: 700, to: 160, time: 0.5 },
  reverb: 0.4,
};
const choir: Voice = { wave: 'triangle', gain: 0.1, attack: 0.25, release: 2.4, detune: 10, reverb: 1 };

const later = (seconds: number, notes: SoundEffect): SoundEffect =>
  notes.map((note) => ({ ...note, at: (note.at ?? 0) + seconds }));

/** Each stage rings a step higher, and a longer chain rings more notes. An anchor adds a gong. */
function mergeSound({ stages, chain, anchors }: ChartMerge): SoundEffect {
  const notes = stages.flatMap(({ value }, index) => {
    const step = tierOf(value) + 2;
    const run = [step, step + 2, step + 4, step + 5, step + 7].slice(0, chain + index);
    return later(index * STAGE_SECONDS, [
      ...arpeggio(thud, [step - 10], 0),
      ...arpeggio(celesta, run, 0.045).map((note, order) => ({ ...note, level: 1 / (1 + order / 2) })),
    ]);
  });
  return anchors.length > 0 ? [...notes, ...arpeggio(gong, [-4], 0)] : notes;
}

/** What follows a merge, timed from its landing. */
function aftermath(event: Extract<ChartEvent, { stages: number }>): SoundEffect | undefined {
  switch (event.type) {
    case 'crack':
      return [noiseBurst('highpass', 5000, 2500, 0.16, 0.18), ...arpeggio(glass, [15, 13, 16], 0.035)];
    case 'banish':
      return [whoosh(300, 4000, 0.04), ...arpeggio({ ...slide, glide: { from: -12, time: 0.15 } }, [8], 0)];
    case 'wild':
      return arpeggio(glass, [10, 11, 12, 13, 14, 15], 0.04);
    case 'light':
      return later(SETTLE_SECONDS, [
        ...arpeggio(celesta, [9, 11, 14], 0.08),
        ...arpeggio(choir, [1, 4, 6], 0),
      ]);
    case 'spread':
      return arpeggio(growl, [-9], 0, SETTLE_SECONDS);
    case 'deliver':
      return later(SETTLE_SECONDS, [...arpeggio(slide, [1], 0), ...arpeggio(gong, [-9], 0, 0.2)]);
    case 'settle':
      return event.fell
        ? arpeggio({ ...thud, gain: 0.14 }, [-2, -4, -5], 0.06, SETTLE_SECONDS + 0.1)
        : undefined;
    case 'win':
      return later(SETTLE_SECONDS + 0.6, [
        ...arpeggio(celesta, [6, 8, 9, 11, 13, 14, 16], 0.1).map((note) => ({ ...note, level: 0.7 })),
        ...arpeggio(choir, [-4, -1, 1, 4, 7], 0, 0.4).map((note) => ({ ...note, hold: 0.9 })),
      ]);
    case 'lose':
      return later(SETTLE_SECONDS, [
        ...arpeggio(pluck, [6, 4, 3, 1], 0.22),
        ...arpeggio(choir, [-4, -1], 0, 0.6),
      ]);
  }
}

function effect(event: ChartEvent): SoundEffect | undefined {
  switch (event.type) {
    case 'link':
      return arpeggio(pluck, [3 + event.length], 0);
    case 'unlink':
      return [{ voice: pluck, pitch: pitchAt(3 + event.length), level: 0.5 }];
    case 'cancel':
      return arpeggio({ ...pluck, gain: 0.14 }, [3, 1], 0.07);
    case 'refuse':
      return arpeggio(thud, [-4, -4], 0.09);
    case 'undo':
      return [whoosh(3500, 500, 0.12), ...arpeggio(glass, [13, 11, 9, 6], 0.05)];
    case 'merge':
      return panned(event.bubble.x / AREA.width, mergeSound(event));
    default: {
      const notes = aftermath(event);
      return notes && later((event.stages - 1) * STAGE_SECONDS + FLIGHT_SECONDS, notes);
    }
  }
}

export const soundtrack: Soundtrack<ChartEvent> = {
  effect,
  urgent: ({ type }) => type === 'win' || type === 'lose' || type === 'light',
  music: () => nightWatch,
};
