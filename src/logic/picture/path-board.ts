// What the pictures of the two path games share: all but their numbers.
import { distance, type Point } from '../../core/maths.ts';
import { cellCount } from '../grid.ts';
import { centreOf, extentOf, type Shape, stepInBox, tilingOf } from '../shape.ts';
import { DOWN, type Heading } from '../tiling.ts';
import { Topology } from '../topology.ts';
import { gatesOf } from '../warp-gates.ts';
import { BLACK, Drawing, GREY, offset, type Picture, WHITE } from './picture.ts';

const [RULE, RIM, WALL, PATH] = [0.02, 0.08, 0.13, 0.2];
const [MARGIN, MARGIN_WITH_GATES] = [0.12, 0.75];
/** From a cell's centre: where a path through a gate ends, and where the gate's letter stands. */
const [GATE_EXIT, GATE_LETTER] = [0.62, 0.98];
/** From the middle of a bridge to each rail. */
const HALF_DECK = 0.24;

/** The side of a cell that faces one way, from its left end to its right. */
function sideOf(shape: Shape, cell: number, heading: Heading): Point[] {
  const half = shape.grid ? 0.5 / Math.sqrt(3) : 0.5;
  return [-half, half].map((aside) => offset(centreOf(shape, cell), heading, 0.5, aside));
}

/** Holes that the board surrounds. Left white, they would look like walled cells. */
function enclosedHoles(shape: Shape): number[] {
  const { headings } = tilingOf(shape);
  const around = (cell: number): (number | undefined)[] => headings.map((way) => stepInBox(shape, cell, way));
  const enclosed = new Set(shape.holes);
  const outside = [...enclosed].filter((cell) => around(cell).includes(undefined));
  for (const cell of outside)
    if (enclosed.delete(cell)) outside.push(...around(cell).filter((next) => next !== undefined));
  return [...enclosed];
}

function drawCells(drawing: Drawing, topology: Topology): void {
  const { shape, holes } = topology;
  const { headings } = topology.tiling;
  const [rules, rim, walls]: Point[][][] = [[], [], []];
  for (const cell of topology.cells.filter((each) => each < cellCount(shape)))
    for (const heading of headings) {
      const next = stepInBox(shape, cell, heading);
      const isOnRim = next === undefined || holes.has(next);
      if (!isOnRim && next < cell) continue;
      const isOpen = topology.isOpen(topology.facing(cell, heading.direction), heading.direction);
      (isOpen ? rules : isOnRim ? rim : walls).push(sideOf(shape, cell, heading));
    }
  const cornersOf = (cell: number): Point[] => headings.map((heading) => sideOf(shape, cell, heading)[0]);
  const sharp = !shape.grid;
  drawing.polygons(enclosedHoles(shape).map(cornersOf), { fill: GREY });
  drawing.lines(rules, { stroke: BLACK, width: RULE });
  drawing.lines(rim, { stroke: BLACK, width: RIM, sharp });
  drawing.lines(walls, { stroke: BLACK, width: WALL });
}

/** A path through a gate is cut in two, and both parts reach past the rim. */
function stretchesOf(topology: Topology, path: number[]): Point[][] {
  const centres = path.map((cell) => centreOf(topology.shape, cell));
  const stretches = [[centres[0]]];
  for (let step = 1; step < path.length; step++) {
    const [from, to] = [centres[step - 1], centres[step]];
    if (distance(from, to) > 1.5) {
      const heading = topology.headingBetween(path[step - 1], path[step]);
      stretches.at(-1)!.push(offset(from, heading, GATE_EXIT));
      stretches.push([offset(to, heading, -GATE_EXIT)]);
    }
    stretches.at(-1)!.push(to);
  }
  return stretches;
}

/** The deck runs from top to bottom, between rails that flare as on a map. It hides the path beneath. */
function drawBridge(drawing: Drawing, centre: Point, isCrossed: boolean): void {
  const at = (x: number, y: number): Point => ({ x: centre.x + x, y: centre.y + y });
  const rail = (side: number): Point[] =>
    [-0.38, -0.26, 0.26, 0.38].map((y) => at(side * (HALF_DECK + Math.abs(y) - 0.26), y));
  drawing.box(centre, { width: 2 * HALF_DECK, height: 2 * PATH }, 0, { fill: WHITE });
  if (isCrossed) drawing.lines([[at(0, -0.3), at(0, 0.3)]], { stroke: GREY, width: PATH });
  drawing.lines([rail(-1), rail(1)], { stroke: BLACK, width: 0.06 });
}

/** `paths` are a solution's, or none. `drawNumbers` adds what lies over them. */
export function drawPathBoard(
  shape: Shape,
  paths: number[][],
  drawNumbers: (drawing: Drawing) => void,
): Picture {
  const drawing = new Drawing();
  const topology = new Topology(shape);
  drawCells(drawing, topology);
  drawing.lines(
    paths.flatMap((path) => stretchesOf(topology, path)),
    { stroke: GREY, width: PATH },
  );
  const edges = new Set(paths.flatMap((path) => topology.edgesAlong(path)));
  for (const cell of shape.bridges ?? [])
    drawBridge(drawing, centreOf(shape, cell), edges.has(topology.edgeAt(cell, DOWN)));
  const gates = gatesOf(topology);
  for (const { centre, heading, letter } of gates)
    drawing.label(letter, offset(centre, heading, GATE_LETTER), 0.38, 1);
  drawNumbers(drawing);
  return drawing.finish(extentOf(shape), gates.length > 0 ? MARGIN_WITH_GATES : MARGIN);
}
