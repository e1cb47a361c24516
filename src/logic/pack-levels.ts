// How size and challenge climb through a pack's levels.
import { mix } from '../core/maths.ts';
import { seeded } from '../core/random.ts';
import { challengeOf, type GeneratorSpec, WAVE } from './levels.ts';
import { PACK_LEVELS } from './packs.ts';
import type { Order } from './puzzle.ts';

export interface PackSpec extends GeneratorSpec {
  challenge: number;
}

/** A pack's first levels teach its idea. */
export const PACK_LESSONS = 3;
/** How much of the first pack's wave a pack keeps. All of it would hide a climb of so few levels. */
const WAVE_SHARE = 0.15;

/**
 * `boxes` are the pack's sizes as `[width, height]`, smallest first. Small boards are soon exhausted, so the later
 * ones last for more levels. The challenge rises evenly, from 0 in the lessons to 1 at the last level.
 */
export function packSpecOf(order: Order, boxes: [number, number][]): PackSpec {
  if (!('level' in order)) {
    const { width, height, seed, difficulty = 'medium' } = order;
    return { width, height, random: seeded(seed), challenge: challengeOf(difficulty) };
  }
  const { pack, level } = order;
  const share = Math.max(0, level - PACK_LESSONS - 1) / (PACK_LEVELS - PACK_LESSONS - 1);
  const step = Math.floor(boxes.length * mix(share, Math.sqrt(share), 0.4));
  const [width, height] = boxes[Math.min(step, boxes.length - 1)];
  const wave = level === PACK_LEVELS ? 1 : mix(1, WAVE[(level - 1) % WAVE.length], WAVE_SHARE);
  return { width, height, random: seeded(`${pack} ${level}`), challenge: Math.min(1, share * wave) };
}
