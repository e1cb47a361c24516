// A pack's board is cut round its mirrors or gates, and a local search then places the keys.
import { type PackSpec, packSpecOf } from '../../../../logic/pack-levels.ts';
import type { Order } from '../../../../logic/puzzle.ts';
import { parse } from '../text.ts';
import type { Puzzle } from '../types.ts';
import { LESSONS } from './lessons.ts';
import { generateLocks } from './locks.ts';
import { generateMirrors } from './mirrors.ts';
import { generateSwitches } from './switches.ts';

const GENERATORS: Record<string, (spec: PackSpec) => Puzzle> = {
  mirrors: generateMirrors,
  locks: generateLocks,
  switches: generateSwitches,
};

/** The largest still has cells that a finger can tap on a phone 320 pixels wide. */
// prettier-ignore
const BOXES: [number, number][] = [
  [5, 5], [5, 6], [6, 6], [6, 7], [7, 7], [7, 8], [8, 8], [8, 9], [9, 9], [9, 10], [10, 10], [10, 11], [10, 12], [11, 12],
];

export function generatePack(order: Order): Puzzle {
  const pack = order.pack!;
  const lesson = 'level' in order && LESSONS[pack][order.level - 1];
  return lesson ? parse(lesson.replaceAll('; ', '\n')) : GENERATORS[pack](packSpecOf(order, BOXES));
}
