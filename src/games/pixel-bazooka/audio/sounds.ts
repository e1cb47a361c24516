import type { Effect } from '../../../audio/effect.ts';
import { breeze, hiss, placed, run } from '../../../audio/phrases.ts';
import type { Soundtrack } from '../../../audio/soundtrack.ts';
import { clamp } from '../../../core/maths.ts';
import {
  blast,
  blip,
  bugle,
  bump,
  crunch,
  knock,
  POWER_UPS,
  SHOTS,
  slide,
  SPLASHES,
  steel,
  STONE,
  tune,
  WARNINGS,
  WOOD,
} from './foley.ts';
import { WORLD } from '../level/types.ts';
import { assault } from './music/assault.ts';
import { aftermath, camp } from './music/interludes.ts';
import type { BazookaEvent } from '../rules/events.ts';

const TRACKS = { menu: camp, play: assault, over: aftermath };
/** What the player must hear, however much is falling down. */
const URGENT = new Set(['blast', 'warn', 'hurt', 'reloaded', 'end']);
/** Blasts sound no bigger past this radius. */
const LOUDEST_RADIUS = 64;

function soundOf(event: BazookaEvent): Effect | undefined {
  switch (event.type) {
    case 'raise':
    case 'get-up':
      return run(knock, [0, 3], 0.05);
    case 'lower':
      return run(knock, [3, 0], 0.05);
    case 'reloaded':
      return run({ ...steel, release: 0.15 }, [8, 13], 0.08);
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
      return bump(event.material, 0.7);
    case 'thud':
      return bump(event.material, 0.3 + 0.6 * event.force);
    case 'barrier-hit':
      return bump('sand', 1);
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
      return run({ ...steel, echo: 0.4 }, [10, 15], 0.05);
    case 'power-up':
      return run(blip, POWER_UPS[event.kind], 0.06);
    case 'alert':
      return run(bugle, [2, 4], 0.1);
    case 'end':
      return event.won ? tune([3, 5, 7, 8, 7, 8], [5, 7, 8, 10], 0.13) : tune([7, 6, 5], [-6, -3, 0, 4], 0.3);
    default:
      return undefined;
  }
}

export const soundtrack: Soundtrack<BazookaEvent> = {
  effect(event) {
    const sound = soundOf(event);
    return sound && 'x' in event ? placed(clamp(event.x / WORLD, 0, 1), sound) : sound;
  },
  urgent: ({ type }) => URGENT.has(type),
  music: (scene) => TRACKS[scene],
};
