// How unlike two levels are, each measure from 0, the same, to 1, nothing in common.
import { groundAt, overlap } from '../../../../src/games/pixel-bazooka/level/geometry.ts';
import { CELL, type Level, PLAYER_X, WORLD } from '../../../../src/games/pixel-bazooka/level/types.ts';

const CELLS = Array.from({ length: (WORLD / CELL) ** 2 }, (_, at) => ({
  x: (at % (WORLD / CELL)) * CELL,
  y: Math.floor(at / (WORLD / CELL)) * CELL,
  width: CELL,
  height: CELL,
}));
/** Ground below this is in every level. */
const PLAIN = 280;
const BAND = 40;

/** Its outline: the cells that a building or raised ground fills. Colour is left out. */
export const looksOf = ({ blocks, walls, ground }: Level): Set<string> =>
  new Set(
    CELLS.flatMap((cell) => {
      const isBuilt = [...blocks, ...walls].some((box) => overlap(box, cell));
      const isRaised = cell.y < PLAIN && cell.y >= groundAt(ground, cell.x);
      return isBuilt || isRaised ? `${isBuilt} ${cell.x} ${cell.y}` : [];
    }),
  );

/** What the player must deal with: the pieces, the missiles, and where the enemies are as seen from the sandbags. */
export function playOf({
  blocks,
  hazards,
  enemies,
  ground,
  machines = [],
  bosses = [],
  missiles = [],
}): Set<string> {
  const floor = groundAt(ground, PLAYER_X);
  return new Set([
    ...blocks.map(({ material, form }) => `${material} ${form === 'fixed'}`),
    ...[...hazards, ...machines, ...bosses, ...missiles].map(({ kind }) => kind),
    ...enemies.map(({ x, y }) => `${Math.round(x / BAND)} ${Math.round((floor - y) / BAND)}`),
  ]);
}

/** The Jaccard distance. */
function unlikeness(a: Set<string>, b: Set<string>): number {
  const shared = [...a].filter((each) => b.has(each)).length;
  return 1 - shared / (a.size + b.size - shared);
}

/** For each ten levels in a row, how unlike its two most alike are. Returns the least and the mean of that. */
export function varietyOf(levels: Level[], traitsOf) {
  const traits = levels.map(traitsOf);
  const gaps = traits.map((one, at) => traits.slice(at + 1, at + 10).map((other) => unlikeness(one, other)));
  const closest = gaps
    .slice(0, -9)
    .map((_, start) => Math.min(...gaps.slice(start, start + 9).flatMap((row, at) => row.slice(0, 9 - at))));
  return { least: Math.min(...closest), mean: closest.reduce((sum, each) => sum + each) / closest.length };
}
