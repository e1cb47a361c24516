import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Puzzle } from '../../src/games/number-link/puzzle/types.ts';
import { packs } from '../../src/games/number-link/rules/packs.ts';
import { Topology } from '../../src/logic/topology.ts';
import { kindsOf, packSubject } from '../games/number-link/pack-subject.ts';
import { checkFreePlay, checkPack, mirrorsOf } from './check-pack.ts';

const MOST_PAIRS = 10;

const ascending = (a: number, b: number): number => a - b;
const sum = (puzzles: Puzzle[], of: (puzzle: Puzzle) => number): number =>
  puzzles.reduce((total, puzzle) => total + of(puzzle), 0);
const gates = ({ width, height, walls = [] }: Puzzle): number => width + height - walls.length;

/** The same for boards whose pairs lie alike, in a mirror or turned, whatever their numbers and other pieces. */
function likeness(puzzle: Puzzle): string {
  const { width, height, grid, pairs } = puzzle;
  const maps = mirrorsOf(puzzle);
  if (width === height && !grid)
    maps.push(...maps.map((map) => (cell: number) => map((cell % width) * width + Math.floor(cell / width))));
  const images = maps.map((map) =>
    pairs.map((pair) => pair.map(map).sort(ascending)).sort(([a], [b]) => a - b),
  );
  return images.map((image) => JSON.stringify([width, height, grid, image])).sort()[0];
}

for (const [pack, { sizes }] of Object.entries(packs)) {
  test(`every level of Number Link's ${pack} keeps a pack's promises`, () => {
    const golden = new URL(`../games/number-link/${pack}.golden.json`, import.meta.url);
    const levels = checkPack(packSubject(pack), { pack, golden });
    assert.equal(new Set(levels.map(likeness)).size, levels.length, 'One level mirrors another.');
    assert.ok(levels.every(({ pairs }) => pairs.length <= MOST_PAIRS));
    const late = levels.slice(100);
    const meanPath =
      sum(late, (puzzle) => new Topology(puzzle).area) / sum(late, ({ pairs }) => pairs.length);
    assert.ok(meanPath >= (pack === 'warps' ? 6.5 : 10), `Late paths have ${meanPath} cells.`);
    if (pack === 'warps') {
      assert.ok(levels.slice(0, 15).every((puzzle) => gates(puzzle) <= 3));
      assert.ok(late.filter(({ walls }) => !walls).length >= 25);
    }
    if (pack === 'shapes' || pack === 'hexes')
      assert.ok(new Set(levels.map(({ width, holes }) => JSON.stringify([width, holes]))).size >= 100);
    if (pack === 'master') {
      const mixes = levels.map((puzzle) => kindsOf(puzzle).join());
      assert.ok(new Set(mixes).size >= 10 && mixes.slice(100).includes('walls,shapes,hexes'));
    }
  });

  test(`free play of Number Link's ${pack} is fair at every size and difficulty`, () =>
    checkFreePlay(packSubject(pack), pack, sizes));
}
