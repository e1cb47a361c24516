import { arpeggio, whoosh } from '../../audio/sound-builders.ts';
import type { SoundEffect, Voice } from '../../audio/sound-effect.ts';
import type { Soundtrack } from '../../audio/soundtrack.ts';
import type { Track } from '../../audio/track.ts';
import type { Move } from '../../logic/marks.ts';
import type { BoardEvent } from '../rules/state.ts';
import { circuit } from './music/circuit.ts';
import { celesta, marimba, piano, strings } from './music/instruments.ts';
import { morning } from './music/morning.ts';
import { nocturne } from './music/nocturne.ts';
import { workshop } from './music/workshop.ts';

const TRACKS: Record<string, Track> = {
  auto: morning,
  light: morning,
  dark: nocturne,
  neon: circuit,
  wooden: workshop,
};

/** A path climbs three octaves and starts again, so that a long one is never stuck at the top. */
const NOTES = 15;
/** The mirrors on one lane that each get a note. */
const MOST_GLINTS = 4;

const mallet: Voice = { ...marimba, gain: 0.26, release: 0.45, pan: 0 };
const chime: Voice = { ...celesta, gain: 0.24, pan: 0 };
const keys: Voice = { ...piano, gain: 0.24 };
const swell: Voice = {
  ...strings,
  gain: 0.11,
  attack: 0.35,
  filter: { ...strings.filter!, to: 2600, time: 0.8 },
};
const pop: Voice = { wave: 'sine', gain: 0.26, release: 0.22, glide: { from: -9, time: 0.04 }, reverb: 0.15 };
const sink: Voice = { ...pop, gain: 0.18, glide: { from: 4, time: 0.06 } };
/** A phone's speaker cannot play notes this low, so they need their overtones. */
const thud: Voice = {
  wave: 'triangle',
  gain: 0.36,
  release: 0.28,
  glide: { from: 9, time: 0.03 },
  fm: { ratio: 3, depth: 1.2, decay: 0.5 },
};
const snip: Voice = {
  wave: 'noise',
  gain: 0.3,
  release: 0.08,
  filter: { type: 'bandpass', from: 5200, to: 2400, time: 0.04, q: 2 },
};

const noteOf = (length: number): number => (length - 1) % NOTES;

/** Each arrow leaves on a note of its own, so clearing a board plays a tune. */
const arrowLeaves = ([[index]]: Move): SoundEffect => [
  whoosh(500, 4200, 0.07),
  ...arpeggio({ ...pop, gain: 0.36, release: 0.3 }, [5 + ((index * 3) % 7)], 0),
];

const fanfare: SoundEffect = [
  whoosh(600, 6000, 0.3),
  ...arpeggio(mallet, [0, 2, 3, 5, 7, 8], 0.06),
  ...arpeggio(swell, [-5, -2, 2, 5, 7], 0, 0.2),
  ...arpeggio(chime, [10, 8, 10, 12], 0.16, 0.42),
  ...arpeggio({ ...chime, gain: 0.1 }, [13, 15, 17], 0.08, 1.1),
];

function effect(event: BoardEvent): SoundEffect {
  switch (event.type) {
    case 'press':
      return arpeggio(pop, [3], 0);
    case 'step':
      return arpeggio(mallet, [noteOf(event.length)], 0);
    case 'back':
      return arpeggio(sink, [noteOf(event.length)], 0);
    case 'join':
      return arpeggio({ ...chime, gain: 0.17 }, [8, 10, 12], 0.06);
    case 'cut':
      return [...arpeggio(snip, [0, 0], 0.06), ...arpeggio(sink, [4], 0, 0.06)];
    case 'refuse':
      return arpeggio({ ...thud, gain: 0.22 }, [-2], 0);
    case 'move':
      return arrowLeaves(event.move);
    case 'blocked':
      return [...arpeggio(thud, [-3, -6], 0.11), ...arpeggio(snip, [0], 0)];
    case 'reflect':
      return event.places
        .slice(0, MOST_GLINTS)
        .flatMap((place, index) =>
          arpeggio({ ...chime, gain: 0.12 }, [12 + index], 0, 0.1 + 0.09 * Math.sqrt(place)),
        );
    case 'unlock':
      return [...arpeggio(snip, [0], 0, 0.3), ...arpeggio({ ...chime, gain: 0.15 }, [7, 10, 14], 0.06, 0.34)];
    case 'flip':
      return [...arpeggio(snip, [0, 0], 0.09, 0.3), ...arpeggio({ ...thud, gain: 0.18 }, [0, 3], 0.09, 0.3)];
    case 'stranded':
      return arpeggio({ ...keys, gain: 0.16 }, [5, 3, 4], 0.2, 0.65);
    case 'next':
      return [whoosh(400, 3000, 0.12), ...arpeggio(pop, [3, 7], 0.07)];
    case 'undo':
      return arpeggio(sink, [7, 4], 0.06);
    case 'redo':
      return arpeggio(pop, [4, 7], 0.06);
    case 'checkpoint':
    case 'hint':
      return arpeggio({ ...chime, gain: 0.11, echo: 0.5 }, [9, 12, 11, 14], 0.08);
    case 'solved':
      return fanfare;
    case 'failed':
      return [...arpeggio(keys, [7, 5, 4, 2], 0.22, 0.25), ...arpeggio(swell, [-6, -3, 0], 0, 0.7)];
  }
}

export const soundtrack: Soundtrack<BoardEvent> = {
  effect,
  music: (_scene, settings) => TRACKS[String(settings.theme)],
};
