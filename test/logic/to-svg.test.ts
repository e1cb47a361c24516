import assert from 'node:assert/strict';
import { test } from 'node:test';
import { centreOf } from '../../src/logic/shape.ts';
import { arrowEscape, numberLink, PuzzleError, zigZag } from '../../src/puzzles/index.ts';

const SOLVED = { solution: true };

/** Each text with its place, in cells. It is drawn a little below the point that it is centred on. */
const labelsIn = (svg: string) =>
  [...svg.matchAll(/<text x="(-?\d+)" y="(-?\d+)"[^>]*>(\w+)</g)].map(([, x, y, text]) => ({
    text,
    x: Number(x) / 100,
    y: Number(y) / 100,
  }));

const labelOn = (svg: string, puzzle, cell: number) => {
  const centre = centreOf(puzzle, cell);
  return labelsIn(svg).find(({ x, y }) => Math.hypot(x - centre.x, y - centre.y) < 0.25)?.text;
};

/** The lines of one width, each as `x y x y…` in hundredths of a cell. */
const linesIn = (svg: string, width: number) =>
  [...svg.matchAll(new RegExp(`d="([^"]*)"[^>]*stroke-width="${width}"`, 'g'))].flatMap(([, d]) =>
    d.split('M').slice(1),
  );
const [RIM, WALL, PATH] = [8, 13, 20];

test('every pack is drawn with plain shapes in black, white and one grey', () => {
  for (const kit of [numberLink, zigZag, arrowEscape])
    for (const pack of kit.packs)
      for (const options of [undefined, SOLVED]) {
        const svg = kit.toSvg(kit.generate({ pack, level: 12 }) as never, options);
        const [first, ...figures] = svg.trim().split('\n').slice(0, -1);
        assert.match(first, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" viewBox="[-\d ]+"/);
        for (const figure of figures) assert.match(figure, /^<(path|circle|rect|text)( [a-z-]+="[^"]+")+/);
        assert.doesNotMatch(svg, /NaN|undefined|style|href| id=|#(?!000|fff|777)/);
      }
});

test('each number stands on its cell, and a solution has a line for each pair', () => {
  for (const pack of numberLink.packs) {
    const puzzle = numberLink.generate({ pack, level: 20 });
    const svg = numberLink.toSvg(puzzle);
    for (const [index, ends] of puzzle.pairs.entries())
      for (const cell of ends) assert.equal(labelOn(svg, puzzle, cell), String(index + 1), pack);
    assert.deepEqual(linesIn(svg, PATH), []);
    if (!puzzle.wrap && !puzzle.bridges)
      assert.equal(linesIn(numberLink.toSvg(puzzle, SOLVED), PATH).length, puzzle.pairs.length);
  }
  for (const pack of zigZag.packs) {
    const puzzle = zigZag.generate({ pack, level: 20 });
    const svg = zigZag.toSvg(puzzle);
    assert.deepEqual(
      puzzle.stops.map((cell) => labelOn(svg, puzzle, cell)),
      puzzle.stops.map((_, index) => String(index + 1)),
    );
  }
});

test('a wall lies between its cells, and the path goes round it', () => {
  const svg = zigZag.toSvg({ width: 2, height: 2, stops: [0, 1], walls: [[0, 1]] }, SOLVED);
  assert.deepEqual(linesIn(svg, WALL), ['100 0 100 100']);
  assert.deepEqual(linesIn(svg, PATH), ['50 50 50 150 150 150 150 50']);
  assert.equal(linesIn(svg, RIM).length, 8);
});

test('only a hole that the board surrounds is shaded', () => {
  const shaded = (holes: number[]) =>
    /d="([^"]*)" fill="#777"/.exec(
      zigZag.toSvg({ width: 3, height: 3, stops: [0, 2], walls: [], holes }),
    )?.[1];
  assert.equal(shaded([4]), 'M200 100 200 200 100 200 100 100Z');
  assert.equal(shaded([4, 7]), undefined);
});

test('a warp is a lettered gap in the rim, and a path leaves through it', () => {
  const puzzle = { width: 3, height: 3, wrap: true, fill: false, pairs: [[3, 5]] } as never;
  const closed = [[2, 0], [8, 6], [6, 0], [7, 1], [8, 2]]; // prettier-ignore
  const walledIn = [[3, 0], [3, 4], [3, 6]]; // prettier-ignore
  const svg = numberLink.toSvg({ ...(puzzle as object), walls: [...closed, ...walledIn] } as never, SOLVED);
  const letters = labelsIn(svg).filter(({ text }) => text === 'A');
  assert.deepEqual(
    letters.map(({ x }) => x),
    [3.48, -0.48],
  );
  assert.equal(linesIn(svg, RIM).length, 10);
  assert.deepEqual(linesIn(svg, PATH), ['50 150 -12 150', '312 150 250 150']);
});

test('one path crosses a bridge over the other, and own labels are kept', () => {
  const pairs: [number, number][] = [[3, 5], [1, 7]]; // prettier-ignore
  const puzzle = {
    width: 3,
    height: 3,
    fill: true,
    holes: [0, 2, 6, 8],
    bridges: [4],
    pairs,
    labels: [7, 4095],
  };
  const svg = numberLink.toSvg(puzzle, SOLVED);
  assert.deepEqual(linesIn(svg, PATH), [
    '50 150 150 150 250 150',
    '150 50 150 150 150 250',
    '150 120 150 180',
  ]);
  assert.deepEqual([labelOn(svg, puzzle, 3), labelOn(svg, puzzle, 7)], ['7', '4095']);
});

test('arrows are numbered in the order in which they leave', () => {
  const puzzle = arrowEscape.generate({ level: 15 });
  const order = arrowEscape.findSolution(puzzle)!;
  const svg = arrowEscape.toSvg(puzzle, SOLVED);
  assert.deepEqual(
    order.map((arrow) => labelOn(svg, puzzle, puzzle.arrows[arrow][0])),
    order.map((_, turn) => String(turn + 1)),
  );
  assert.deepEqual(labelsIn(arrowEscape.toSvg(puzzle)), []);
});

test('no two pieces of Arrow Escape look alike', () => {
  const board = { width: 3, height: 2, arrows: [[0, 1], [3, 4]] }; // prettier-ignore
  const key = (symbol: number, arrow = 0) => ({ arrow, symbol });
  const pieces = [
    {},
    { mirrors: [{ cell: 2, slant: '/' }] },
    { mirrors: [{ cell: 2, slant: '\\' }] },
    ...[0, 1, 2, 3].flatMap((symbol) => [
      { keys: [key(symbol)] },
      { gates: [{ cell: 2, symbol }], keys: [key(symbol), key((symbol + 1) % 4, 1)] },
      { gates: [{ cell: 2, symbol }], keys: [key(symbol), key(symbol, 1)] },
      { gates: [{ cell: 2, symbol, open: true }], keys: [key(symbol), key(symbol, 1)] },
    ]),
  ];
  const pictures = pieces.map((each) => arrowEscape.toSvg({ ...board, ...each } as never));
  assert.equal(new Set(pictures).size, pieces.length);
});

test('a board with no solution is drawn, and asking for its solution says why there is none', () => {
  const stuck = { width: 4, height: 1, arrows: [[0, 1], [3, 2]] }; // prettier-ignore
  assert.match(arrowEscape.toSvg(stuck), /^<svg/);
  assert.throws(() => arrowEscape.toSvg(stuck, SOLVED), { name: 'PuzzleError', message: /block each other/ });
  assert.throws(() => numberLink.toSvg(numberLink.parse('AB\nBA'), SOLVED), PuzzleError);
  assert.throws(() => zigZag.toSvg({ width: 2, height: 2, stops: [0, 3], walls: [] }, SOLVED), PuzzleError);
});

test('bad input is refused by name', () => {
  for (const kit of [numberLink, zigZag, arrowEscape]) {
    for (const bad of [undefined, 'A.A', {}, { width: 51, height: 1 }])
      assert.throws(() => kit.toSvg(bad as never), { name: 'PuzzleError', message: /^Malformed puzzle/ });
    const puzzle = kit.generate({ level: 1 }) as never;
    for (const bad of [true, null, { solution: [0, 1] }, { solved: true }])
      assert.throws(() => kit.toSvg(puzzle, bad as never), { name: 'TypeError', message: /solution: true/ });
  }
  const markup = { ...numberLink.parse('A.A'), labels: ['<script>'] } as never;
  assert.throws(() => numberLink.toSvg(markup), /Malformed puzzle at labels/);
});
