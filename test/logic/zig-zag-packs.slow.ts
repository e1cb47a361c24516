import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Puzzle } from '../../src/games/zig-zag/puzzle/types.ts';
import { packs } from '../../src/games/zig-zag/rules/packs.ts';
import { areNeighbours, cellCount } from '../../src/logic/grid.ts';
import { packSubject } from '../games/zig-zag/puzzle/pack-subject.ts';
import { checkFreePlay, checkPack, mirrorsOf } from './check-pack.ts';

const sum = (puzzles: Puzzle[], of: (puzzle: Puzzle) => number): number =>
  puzzles.reduce((total, puzzle) => total + of(puzzle), 0);
const rimWalls = (puzzle: Puzzle): number =>
  puzzle.wrap ? puzzle.walls.filter(([a, b]) => !areNeighbours(puzzle, a, b)).length : 0;
const gates = (puzzle: Puzzle): number => puzzle.width + puzzle.height - rimWalls(puzzle);
const clues = (puzzle: Puzzle): number => puzzle.stops.length + puzzle.walls.length - rimWalls(puzzle);
const area = (puzzle: Puzzle): number => cellCount(puzzle) - (puzzle.holes?.length ?? 0);

/** The same for a board, its mirror images and its path run backwards. */
function likeness(puzzle: Puzzle): string {
  const { width, height } = puzzle;
  return mirrorsOf(puzzle)
    .flatMap((map) =>
      [puzzle.stops, puzzle.stops.toReversed()].map((stops) =>
        JSON.stringify([width, height, stops.map(map), puzzle.holes?.map(map).sort((a, b) => a - b)]),
      ),
    )
    .sort()[0];
}

for (const [pack, { sizes }] of Object.entries(packs)) {
  test(`every level of Zig Zag's ${pack} keeps a pack's promises`, () => {
    const golden = new URL(`../games/zig-zag/puzzle/${pack}.golden.json`, import.meta.url);
    const levels = checkPack(packSubject(pack), { pack, golden });
    assert.equal(new Set(levels.map(likeness)).size, levels.length, 'One level mirrors another.');
    const late = levels.slice(100);
    assert.ok(sum(late, clues) < (pack === 'hexes' ? 0.33 : 0.26) * sum(late, area));
    if (pack === 'warps') {
      assert.ok(levels.slice(0, 15).every((puzzle) => gates(puzzle) <= 3));
      assert.ok(late.filter((puzzle) => rimWalls(puzzle) === 0).length >= 25);
    } else assert.ok(new Set(levels.map(({ width, holes }) => JSON.stringify([width, holes]))).size >= 100);
  });

  test(`free play of Zig Zag's ${pack} is fair at every size and difficulty`, () =>
    checkFreePlay(packSubject(pack), pack, sizes));
}
