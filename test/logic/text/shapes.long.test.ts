import assert from 'node:assert/strict';
import { test } from 'node:test';
import { puzzleLink } from '../../../src/core/link.ts';
import { below, type Random, seeded } from '../../../src/core/random.ts';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import { zigZag } from '../../../src/games/zig-zag/puzzle/kit.ts';
import type { PuzzleKit } from '../../../src/logic/puzzle.ts';
import type { Shape } from '../../../src/logic/shape.ts';
import { edgeCountOf, NONE, Topology } from '../../../src/logic/topology.ts';

const ascending = (cells: number[]): number[] => cells.toSorted((a, b) => a - b);

/** Any shape at all, and the cells that it leaves for numbers: two or more, in no order. */
function randomShape(random: Random, hasBridges: boolean): { shape: Shape; free: number[] } {
  const width = 1 + below(random, 6);
  const height = (width === 1 ? 2 : 1) + below(random, 6);
  const kind = below(random, 3);
  const box: Shape = { width, height };
  if (kind === 1) box.grid = 'hex';
  if (kind === 2 && Math.min(width, height) >= 3) box.wrap = true;
  const topology = new Topology(box);
  const { cells } = topology;
  const take = (count: number): number[] =>
    Array.from({ length: count }, () => cells.splice(below(random, cells.length), 1)[0]);
  const some = (): number[] => ascending(take(below(random, 2) * below(random, cells.length - 1)));
  const [holes, bridges] = [some(), hasBridges && !box.grid ? some() : []];
  const density = below(random, 4);
  const walls = Array.from({ length: edgeCountOf(box) }, (_, edge) => topology.cellsOfEdge(edge)).filter(
    ([, to]) => to !== NONE && below(random, 4) < density,
  );
  const lists = Object.entries({ holes, bridges, walls }).filter(([, list]) => list.length > 0);
  return { shape: { ...box, ...Object.fromEntries(lists) }, free: take(2 + below(random, cells.length - 1)) };
}

function assertSurvives<Puzzle>({ parse, format }: PuzzleKit<Puzzle, unknown>, puzzle: Puzzle): void {
  const text = format(puzzle);
  for (const given of [text, puzzleLink('https://example.test/#/game', text)]) {
    assert.doesNotThrow(() => parse(given), text);
    assert.deepEqual(parse(given), puzzle, text);
  }
}

test('a Number Link board of any shape survives being written, linked and read', () => {
  const random = seeded('number link shapes');
  for (let round = 0; round < 1500; round++) {
    const { shape, free } = randomShape(random, true);
    const pairs = Array.from(
      { length: free.length >> 1 },
      (_, pair) => ascending(free.slice(2 * pair, 2 * pair + 2)) as [number, number],
    );
    const step = [1, 1, 7, 200][below(random, 4)];
    const labels = step > 1 && { labels: pairs.map((_, pair) => step * (pair + 1)) };
    assertSurvives(numberLink, { ...shape, pairs, ...labels, fill: below(random, 4) > 0 });
  }
});

test('a Zig Zag board of any shape survives being written, linked and read', () => {
  const random = seeded('zig zag shapes');
  for (let round = 0; round < 1500; round++) {
    const { shape, free } = randomShape(random, false);
    assertSurvives(zigZag, { walls: [], ...shape, stops: free });
  }
});

test('each sign of a shape has its meaning', () => {
  const pairs = [[0, 2]];
  for (const [text, fields] of [
    ['A.A\n#..', { holes: [3] }],
    ['A.A\n.+.\n...', { bridges: [4] }],
    [
      'A|._ A\n. . .',
      {
        walls: [
          [0, 1],
          [1, 4],
        ],
      },
    ],
    [
      '3x3 Wrap\nA . A|\n| . . .\n._ . ._',
      {
        wrap: true,
        walls: [
          [2, 0],
          [5, 3],
          [6, 0],
          [8, 2],
        ],
      },
    ],
    [
      'hex\nA/ \\._ A\n. . .',
      {
        grid: 'hex',
        walls: [
          [0, 4],
          [1, 4],
          [1, 0],
        ],
      },
    ],
    ['no-fill\nA.A\n..#', { holes: [5], fill: false }],
  ] as const) {
    const { width: _width, height: _height, ...rest } = numberLink.parse(text);
    assert.deepEqual(rest, { pairs, fill: true, ...fields }, text);
  }
});

test('a shape that cannot be is refused with its cause', () => {
  for (const [text, message] of [
    ['1/ .\n. 1', /Line 1: .* write “hex”/],
    ['hex\n1| .\n. 1', /Line 2: A hexagon has no wall/],
    ['hex\n1 . .\n. + .\n. . 1', /no warps or bridges/],
    ['wrap\n1 . 1\n. . .', /at least 3 cells/],
    ['A|.A\nB..B', /Line 1: .* needs spaces/],
  ] as const)
    assert.throws(() => numberLink.parse(text), { name: 'PuzzleError', message }, text);
});
