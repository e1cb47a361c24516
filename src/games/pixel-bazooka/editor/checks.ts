// What is wrong with a level that the format accepts.
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import type { FrontierLevel } from '../frontier/level/types.ts';
import { frontierSimulationOf, frontierStateOf, rules } from '../frontier/rules/rules.ts';
import { foesLeft } from '../frontier/rules/state.ts';
import { groundAt, overlap } from '../level/geometry.ts';
import { type Box, GROUND_STEP } from '../level/types.ts';
import { boxOf, FINE, floats, groundUnder, grown, piecesOf, SOLID } from './pieces.ts';

/** Long enough for anything to fall, and for a pinned enemy to be crushed. */
const TRIAL_TICKS = 8 * TICKS_PER_SECOND;
const ignore = (): void => {};

const solidsIn = (level: FrontierLevel): (Box & { fixed: boolean })[] =>
  SOLID.flatMap((list) =>
    piecesOf(level, list).map((piece) => ({ ...boxOf(list, piece), fixed: floats(piece) })),
  );

/** The boxes of the solid pieces that lie in each other or in the ground, and so would spring apart. */
export function overlapsIn(level: FrontierLevel): Box[] {
  const solids = solidsIn(level);
  const isBuried = (box: Box): boolean => box.y + box.height > groundUnder(level, box) + FINE;
  const isInOther = (box: Box): boolean =>
    solids.some((other) => other !== box && overlap(grown(box, -1), other));
  return solids.filter((box) => !box.fixed && (isBuried(box) || isInOther(box)));
}

function touchesGround({ ground }: FrontierLevel, { x, y, width, height }: Box): boolean {
  for (let at = x; at <= x + width; at += GROUND_STEP)
    if (y + height >= groundAt(ground, at) - FINE) return true;
  return false;
}

/** The boxes of the solid pieces that nothing joins to the ground or to a fixed block. They hang until a blast. */
export function unsupportedIn(level: FrontierLevel): Box[] {
  const solids = solidsIn(level);
  const supported = new Set<Box>(solids.filter((box) => box.fixed || touchesGround(level, box)));
  // A set's iterator also visits what is added on the way, so this climbs every stack.
  for (const below of supported)
    for (const box of solids)
      if (overlap({ ...box, y: box.y + box.height, height: FINE + 1 }, below)) supported.add(box);
  return solids.filter((box) => !supported.has(box));
}

/** Whether every enemy dies with none of them hit: in a hazard, or once a blast anywhere drops what hangs. */
export function winsItself(level: FrontierLevel): boolean {
  const state = frontierStateOf(level, 'trial');
  frontierSimulationOf(state, ignore).physics.dropUnsupported();
  for (let tick = 0; tick < TRIAL_TICKS && foesLeft(state) > 0; tick++) rules.tick!(state, ignore);
  return foesLeft(state) === 0;
}
