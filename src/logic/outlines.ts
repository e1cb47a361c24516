// Outlines for boards of squares and of hexagons: pictures, and symmetric cuts from a box.
import { below, fraction, pick, type Random } from '../core/random.ts';
import { cellCount, columnOf, rowOf } from './grid.ts';
import { PICTURES } from './outline-pictures.ts';
import type { Shape } from './shape.ts';
import { Topology } from './topology.ts';

export type Box = Pick<Shape, 'width' | 'height' | 'grid'>;
export type Outline = Box & { holes: number[] };

/** Where a cell lies, in columns and rows. A column of hexagons may be half a row out. */
interface Spot {
  /** From the middle of the box. */
  x: number;
  y: number;
  /** From the nearer side, and from the nearer of the top and the bottom. */
  side: number;
  end: number;
}

/** Whether a cell is cut away. */
type Cut = (spot: Spot) => boolean;

const PICTURE_SHARE = 0.3;
/** The most of its box that cuts may take. */
const MOST_CUT = 0.34;
const MOST_TRIES = 200;
const NO_CUT: Cut = () => false;

/**
 * An outline that reaches all four sides of the box, has no dead end, and stays whole without any one cell.
 * If the box has no room for one, it has no holes. Only an odd width lets hexagons be their own mirror image.
 */
export function randomOutline({ width, height, grid }: Box, random: Random): Outline {
  const box: Box = { width, height, ...(grid && { grid }) };
  const cells = [...Array(cellCount(box)).keys()];
  const pictures = grid ? [] : picturesFor(box);
  if (pictures.length > 0 && fraction(random) < Math.min(PICTURE_SHARE, pictures.length / 10)) {
    const outline = withWideTips(box, pick(random, pictures));
    if (isSound(outline)) return outline;
  }
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const cuts = grid ? hexagonCuts(box, random) : squareCuts(box, random);
    const holes = cells.filter((cell) => cuts.some((cut) => cut(spotOf(box, cell))));
    const outline = { ...box, holes };
    if (holes.length > 0 && holes.length <= MOST_CUT * cells.length && isRoomy(outline) && isSound(outline))
      return outline;
  }
  return { ...box, holes: [] };
}

function spotOf(box: Box, cell: number): Spot {
  const column = columnOf(box, cell);
  const [middleColumn, middleRow] = [(box.width - 1) / 2, (box.height - 1) / 2];
  const drop = (at: number): number => (!box.grid ? 0 : at % 1 ? 0.25 : at % 2 ? 0 : 0.5);
  const [x, y] = [column - middleColumn, rowOf(box, cell) + drop(column) - middleRow - drop(middleColumn)];
  return { x, y, side: middleColumn - Math.abs(x), end: middleRow - Math.abs(y) };
}

/** A whole number from 1 to `most`, or 1. */
const upTo = (random: Random, most: number): number => 1 + below(random, Math.max(1, Math.floor(most)));

/** One cut for the top and the bottom, or one for each. */
function atEnds(random: Random, alike: boolean, choose: () => Cut): Cut {
  const top = choose();
  const bottom = alike || fraction(random) < 0.3 ? top : choose();
  return (spot) => (spot.y < 0 ? top : bottom)(spot);
}

function squareCuts(box: Box, random: Random): Cut[] {
  const { width, height } = box;
  const corner = (): Cut => {
    const [across, down] = [upTo(random, width / 3), upTo(random, height / 3)];
    return pick<Cut>(random, [
      NO_CUT,
      ({ side, end }) => side < across && end < down,
      ({ side, end }) => side + end < across,
    ]);
  };
  const bay = (): Cut => {
    const [half, depth] = [upTo(random, width / 4), upTo(random, height / 3)];
    return pick<Cut>(random, [
      NO_CUT,
      NO_CUT,
      NO_CUT,
      ({ x, end }) => Math.abs(x) < half && end < depth,
      ({ x, end }) => Math.abs(x) + end < half,
    ]);
  };
  const alike = fraction(random) < 0.5;
  const corners = atEnds(random, alike, corner);
  // With two opposite corners left whole, it is the same upside down, and not in a mirror.
  const slanted: Cut = (spot) => spot.x * spot.y > 0 && corners(spot);
  return [
    alike && fraction(random) < 0.25 ? slanted : corners,
    atEnds(random, alike, bay),
    waist(box, random),
    courtyard(box, random),
  ];
}

function hexagonCuts(box: Box, random: Random): Cut[] {
  const edge = (): Cut => {
    const blunt = below(random, 2);
    return pick<Cut>(random, [
      ({ end }) => end < -0.25,
      ({ x, end }) => end < Math.abs(x) / 2 - 0.25,
      ({ x, end }) => end < Math.max(0, Math.abs(x) / 2 - blunt) - 0.25,
      // Two points, with a dip between them.
      ({ x, end }) => end < Math.abs(Math.abs(x) - 2) / 2 - 0.25,
      ({ side, end }) => end < Math.max(0, side / 2 - blunt) - 0.25,
    ]);
  };
  return [atEnds(random, box.width % 2 === 0, edge), waist(box, random), courtyard(box, random)];
}

function waist({ width, height }: Box, random: Random): Cut {
  if (fraction(random) < 0.7) return NO_CUT;
  const [depth, half] = [upTo(random, width / 4), upTo(random, height / 4)];
  return pick<Cut>(random, [
    ({ side, y }) => side < depth && Math.abs(y) < half,
    ({ side, y }) => side + Math.abs(y) < depth,
  ]);
}

function courtyard({ width, height, grid }: Box, random: Random): Cut {
  const [across, down] = [upTo(random, (width - 3) / 2), upTo(random, (height - 3) / 2)];
  const slope = grid ? 0.5 : 1;
  const isAt = (offset: number, distance: number): boolean => Math.floor(Math.abs(offset)) === distance;
  return pick<Cut>(random, [
    NO_CUT,
    NO_CUT,
    ({ x, y }) => Math.abs(x) < across && Math.abs(y) < down,
    ({ x, y }) => Math.abs(x) < across && slope * Math.abs(x) + Math.abs(y) < across - (grid ? 0.5 : 0),
    ({ x, y }) => isAt(x, across) && Math.abs(y) < down,
    ({ x, y }) => Math.abs(x) < across && isAt(y, down),
    ({ x, y }) => isAt(x, across) && isAt(y, down),
  ]);
}

/** The holes of each picture that a little stretching makes fit. */
function picturesFor(box: Box): number[][] {
  const half = Math.ceil(box.width / 2);
  return Object.values(PICTURES)
    .map((picture) => picture.split(' '))
    .filter((rows) => [0, 1].includes(half - rows[0].length) && [0, 1, 2].includes(box.height - rows.length))
    .map((rows) =>
      [...Array(cellCount(box)).keys()].filter((cell) => {
        const row = rows[Math.floor(((rowOf(box, cell) + 0.5) * rows.length) / box.height)];
        return row[Math.floor(((spotOf(box, cell).side + 0.5) * row.length) / half)] !== '#';
      }),
    );
}

/** A picture's tip is two cells wide at an even width. At an odd one it would be a dead end, so it is widened. */
function withWideTips(box: Box, holes: number[]): Outline {
  const topology = new Topology({ ...box, holes });
  const tips = topology.cells.filter((cell) => topology.neighboursOf(cell).length < 2);
  return { ...box, holes: holes.filter((hole) => !tips.includes(hole - 1) && !tips.includes(hole + 1)) };
}

/** Whether no part is only one cell wide. */
function isRoomy(outline: Outline): boolean {
  const topology = new Topology(outline);
  return topology.cells.every((cell) =>
    topology.tiling.headings.some(({ direction }) => topology.ringFrom(cell, direction)),
  );
}

function isSound(outline: Outline): boolean {
  const topology = new Topology(outline);
  const { cells } = topology;
  const count = (lineOf: typeof rowOf): number => new Set(cells.map((cell) => lineOf(outline, cell))).size;
  if (count(columnOf) < outline.width || count(rowOf) < outline.height) return false;

  // Tarjan's search for a cell without which the rest falls apart.
  const order = new Map<number, number>();
  let isWhole = true;
  const earliestReached = (cell: number): number => {
    const place = order.size;
    order.set(cell, place);
    let earliest = place;
    for (const next of topology.neighboursOf(cell)) {
      const seen = order.get(next);
      if (seen === undefined && place === 0 && order.size > 1) isWhole = false;
      const reached = seen ?? earliestReached(next);
      if (seen === undefined && place > 0 && reached >= place) isWhole = false;
      earliest = Math.min(earliest, reached);
    }
    return earliest;
  };
  earliestReached(cells[0]);
  return isWhole && order.size === cells.length;
}
