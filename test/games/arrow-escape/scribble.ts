import { below, pick, seeded, shuffle } from '../../../src/core/random.ts';
import type { Puzzle } from '../../../src/games/arrow-escape/puzzle/types.ts';
import { neighboursOf } from '../../../src/logic/grid.ts';

/** Random walks, with gaps, deadlocks and arrows that face themselves, which the generator never makes. */
export function scribble(seed: number, longest = 7): Puzzle {
  const random = seeded(`scribble ${seed}`);
  const puzzle: Puzzle = { width: 1 + below(random, 6), height: 2 + below(random, 4), arrows: [] };
  const used = new Set<number>();
  for (let tries = 2 + below(random, 14); tries > 0; tries--) {
    const arrow = [below(random, puzzle.width * puzzle.height)];
    if (used.has(arrow[0])) continue;
    for (let steps = 1 + below(random, longest); steps > 0; steps--) {
      const ways = neighboursOf(puzzle, arrow.at(-1)!).filter(
        (cell) => !used.has(cell) && !arrow.includes(cell),
      );
      if (ways.length > 0) arrow.push(pick(random, ways));
    }
    if (arrow.length < 2) continue;
    puzzle.arrows.push(arrow);
    for (const cell of arrow) used.add(cell);
  }
  return puzzle;
}

/** The same with short arrows, and mirrors, gates and keys anywhere. */
export function scribbleWithPieces(seed: number): Puzzle {
  const { width, height, arrows } = scribble(seed, 1);
  const random = seeded(`pieces ${seed}`);
  const empty = shuffle(
    random,
    [...Array(width * height).keys()].filter((cell) => !arrows.flat().includes(cell)),
  );
  return {
    width,
    height,
    arrows,
    mirrors: empty
      .splice(0, below(random, 5))
      .map((cell) => ({ cell, slant: pick(random, ['/', '\\'] as const) })),
    gates: empty
      .splice(0, below(random, 5))
      .map((cell) => ({ cell, symbol: below(random, 2), open: below(random, 3) > 0 })),
    keys: [...arrows.keys()]
      .filter(() => below(random, 3) > 0)
      .map((arrow) => ({ arrow, symbol: below(random, 2) })),
  };
}
