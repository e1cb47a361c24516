import { svg, type SVGTemplateResult } from 'lit';
import type { Point } from '../../../core/maths.ts';
import { offset } from '../../../logic/picture/picture.ts';
import { centreOf, type Shape, stepInBox } from '../../../logic/shape.ts';
import type { Heading } from '../../../logic/tiling.ts';
import { Topology } from '../../../logic/topology.ts';
import { cellsPath, colourAt, disc, through } from '../art.ts';
import { stepsOnlyIn } from '../solving/steps.ts';
import type { Lines } from '../solving/methods.ts';
import { boxOf, numberedCells, type PathSketch } from './sketch.ts';

/** From a cell's centre: `ahead` along a heading, and `aside` across it. */
const pointFrom = (shape: Shape, cell: number, heading: Heading, ahead: number, aside = 0): Point =>
  offset(centreOf(shape, cell), heading, ahead, aside);

/** Joins what `draw` gives for each step, from both of its cells, so that one through a warp shows at both edges. */
function fromBothCells(
  box: Topology,
  steps: number[][],
  draw: (cell: number, heading: Heading) => Point[],
): string {
  const half = (from: number, to: number): string => through(draw(from, box.headingBetween(from, to)));
  return steps.map(([a, b]) => half(a, b) + half(b, a)).join('');
}

function warps(sketch: PathSketch): string {
  if (!sketch.wrap) return '';
  const topology = new Topology({ ...sketch, bridges: [] });
  const chevron = (cell: number, heading: Heading): string =>
    topology.isOpen(cell, heading.direction) && stepInBox(sketch, cell, heading) === undefined
      ? through([-1, 0, 1].map((end) => pointFrom(sketch, cell, heading, end ? 0.6 : 0.72, 0.13 * end)))
      : '';
  return topology.cells
    .flatMap((cell) => topology.tiling.headings.map((heading) => chevron(cell, heading)))
    .join('');
}

const BRIDGE = 'm-.2-.4v.2h-.2m.6-.2v.2h.2m0 .4h-.2v.2m-.6-.2h.2v.2';

/** For a line from a number that has no colour. */
const BLUE = 1;

/** `colourOf` gives the index of a number's colour, if it has one. */
export function drawPaths(
  sketch: PathSketch,
  colourOf: (number: number) => number | undefined,
  solution: Lines = [],
  other?: Lines,
): SVGTemplateResult {
  const { numbers, walls = [], bridges = [] } = sketch;
  const box = boxOf(sketch);
  const linesAlong = (steps: number[][]): string =>
    fromBothCells(box, steps, (cell, heading) =>
      [0, 0.5].map((ahead) => pointFrom(sketch, cell, heading, ahead)),
    );
  const halfWall = sketch.grid ? 0.28 : 0.47;
  const wallLines = fromBothCells(box, walls, (cell, heading) =>
    [-halfWall, halfWall].map((aside) => pointFrom(sketch, cell, heading, 0.5, aside)),
  );
  const otherSteps = other ? stepsOnlyIn(other, solution) : [];
  const paths = solution.map((path) => {
    const colour = colourAt(colourOf(numbers[path[0]]) ?? BLUE);
    return svg`<path class="line ${other ? 'shared' : ''}" stroke=${colour} d=${linesAlong(stepsOnlyIn([path], []))} />
      <path class="line" stroke=${colour} d=${other ? linesAlong(stepsOnlyIn([path], other)) : ''} />`;
  });
  return svg`${cellsPath(sketch, [...new Set(otherSteps.flat())], 'differing')}
    <path class="warp" d=${warps(sketch)} />
    <path class="bridge" d=${bridges.map((cell) => through([centreOf(sketch, cell)]) + BRIDGE).join('')} />
    ${paths}
    <path class="line other" d=${linesAlong(otherSteps)} />
    <path class="wall" d=${wallLines} />
    ${numberedCells(sketch).map((cell) => disc(centreOf(sketch, cell), numbers[cell], colourOf(numbers[cell])))}`;
}
