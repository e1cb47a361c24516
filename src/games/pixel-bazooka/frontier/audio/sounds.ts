import { arpeggio, noiseBurst, panned, whoosh } from '../../../../audio/sound-builders.ts';
import type { SoundEffect } from '../../../../audio/sound-effect.ts';
import type { Soundtrack } from '../../../../audio/soundtrack.ts';
import { clamp } from '../../../../core/maths.ts';
import { blip, crunch, fanfare, knock, slide, soundtrack as classic, steel } from '../../audio/sounds.ts';
import { WORLD } from '../../level/types.ts';
import type { BazookaEvent } from '../../rules/events.ts';
import { CHOICES, type FrontierEvent } from '../rules/state.ts';
import { campfire, showdown, trail } from './music.ts';

const BOING = [slide('sine', 67, -17, 0.3, 0.09), slide('triangle', 55, -12, 0.15, 0.12)];
const CLANG = arpeggio(steel, [-3, 4], 0.01);

/** How each of the new materials sounds as it goes. */
const BREAKS: Partial<Record<string, SoundEffect>> = {
  balloon: [noiseBurst('highpass', 1500, 5000, 0.4, 0.12), slide('sine', 60, 30, 0.2, 0.15)],
  generator: [...crunch, slide('sawtooth', 36, 40, 0.16, 0.5)],
  fan: [...crunch, whoosh(3000, 200, 0.02)],
  steel: CLANG,
};

function soundOf(event: FrontierEvent): SoundEffect | undefined {
  switch (event.type) {
    case 'choose':
      return arpeggio({ ...steel, release: 0.15 }, [3, 6 + 2 * CHOICES.indexOf(event.choice)], 0.06);
    case 'restock':
      return arpeggio(knock, [5, 7, 10], 0.07, 0.3);
    case 'split':
      return [noiseBurst('bandpass', 2500, 1200, 0.3, 0.12), ...arpeggio(blip, [14, 12, 11, 9, 7], 0.035)];
    case 'bounce':
      return BOING;
    case 'bore':
      return [
        { ...slide('sawtooth', 62, -14, 0.14, 0.2), hold: 0.2 },
        noiseBurst('bandpass', 900, 4000, 0.35, 0.5),
      ];
    case 'ignite':
      return [whoosh(300, 1800, 0.08), noiseBurst('highpass', 4000, 7000, 0.05, 0.5)];
    case 'deflect':
      return arpeggio({ ...steel, echo: 0.4 }, [15, 12, 15], 0.04);
    case 'shell':
      return [noiseBurst('lowpass', 2500, 150, 0.35, 0.7), slide('triangle', 38, 20, 0.25, 0.12)];
    case 'boss-hit':
      return [...CLANG, ...arpeggio(blip, [7, 10], 0.07, 0.1)];
    case 'boss-enraged':
      return [57, 62].map((pitch) => ({ ...slide('sawtooth', pitch, -5, 0.1, 0.2), at: 0.3, hold: 0.6 }));
    case 'boss-down':
      return [slide('sawtooth', 31, 36, 0.2, 0.9), ...fanfare([5, 7], [5, 8, 10], 0.12)];
    case 'crumble':
      return BREAKS[event.material];
    case 'thud':
      return event.material === 'steel' ? [{ ...CLANG[0], level: 0.3 + 0.6 * event.force }] : undefined;
    default:
      return undefined;
  }
}

/** `facesBoss` says whether the current level has one. */
export const soundtrackFor = (facesBoss: () => boolean): Soundtrack<FrontierEvent> => ({
  effect(event) {
    const sound = soundOf(event);
    if (!sound) return classic.effect(event as BazookaEvent);
    return 'x' in event ? panned(clamp(event.x / WORLD, 0, 1), sound) : sound;
  },
  urgent: (event) => event.type.startsWith('boss') || classic.urgent!(event as BazookaEvent),
  music: (phase) => (phase !== 'play' ? campfire : facesBoss() ? showdown : trail),
});
