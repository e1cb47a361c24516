// What is wrong with a level that the format accepts.
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { optionsOf } from '../../../core/settings.ts';
import { formatLevel } from '../level/format.ts';
import { groundAt, overlap } from '../level/geometry.ts';
import { type Box, GROUND_STEP, type Level } from '../level/types.ts';
import { ruleSettings } from '../rules/options.ts';
import { rules, simulationOf } from '../rules/rules.ts';
import { enemiesLeft } from '../rules/state.ts';
import { boxOf, FINE, groundUnder, grown, piecesOf, SOLID } from './pieces.ts';

/** Long enough for anything to fall, and for a pinned enemy to be crushed. */
const TRIAL_TICKS = 8 * TICKS_PER_SECOND;
const ignore = (): void => {};

const solidsIn = (level: Level): (Box & { fixed: boolean })[] =>
  SOLID.flatMap((list) =>
    piecesOf(level, list).map((piece) => ({ ...boxOf(list, piece), fixed: piece.form === 'fixed' })),
  );

/** The boxes of the solid pieces that lie in each other or in the ground, and so would spring apart. */
export function overlapsIn(level: Level): Box[] {
  const solids = solidsIn(level);
  const isBuried = (box: Box): boolean => box.y + box.height > groundUnder(level, box) + FINE;
  const isInOther = (box: Box): boolean =>
    solids.some((other) => other !== box && overlap(grown(box, -1), other));
  return solids.filter((box) => !box.fixed && (isBuried(box) || isInOther(box)));
}

function touchesGround({ ground }: Level, { x, y, width, height }: Box): boolean {
  for (let at = x; at <= x + width; at += GROUND_STEP)
    if (y + height >= groundAt(ground, at) - FINE) return true;
  return false;
}

/** The boxes of the solid pieces that nothing joins to the ground or to a fixed block. They hang until a blast. */
export function unsupportedIn(level: Level): Box[] {
  const solids = solidsIn(level);
  const supported = new Set<Box>(solids.filter((box) => box.fixed || touchesGround(level, box)));
  // A set's iterator also visits what is added on the way, so this climbs every stack.
  for (const below of supported)
    for (const box of solids)
      if (overlap({ ...box, y: box.y + box.height, height: FINE + 1 }, below)) supported.add(box);
  return solids.filter((box) => !supported.has(box));
}

/** Whether every enemy dies with none of them hit: in a hazard, or once a blast anywhere drops what hangs. */
export function winsItself(level: Level): boolean {
  const setup = { mode: 'custom', puzzle: formatLevel(level) };
  const state = rules.create({ setup, seed: 'trial', options: optionsOf(ruleSettings) });
  simulationOf(state, ignore).physics.dropUnsupported();
  for (let tick = 0; tick < TRIAL_TICKS && enemiesLeft(state) > 0; tick++) rules.tick!(state, ignore);
  return enemiesLeft(state) === 0;
}
