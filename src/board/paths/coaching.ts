import type { Argument, Step } from '../../logic/argument.ts';
import type { Grid } from '../../logic/grid.ts';
import { CROSS, type Hinter, LINE, type Marks, type Move } from '../../logic/marks.ts';
import { Topology } from '../../logic/topology.ts';
import type { Coaching } from '../../progress/game-manifest.ts';
import { boardCoaching, describeCell } from '../coaching.ts';

const describeEdge = (topology: Topology, edge: number): string =>
  topology
    .cellsOfEdge(edge)
    .map((cell) => describeCell(topology.shape, cell))
    .join(' and ');

const describeEdges = (topology: Topology, marks: Marks, wanted: number): string =>
  marks.flatMap((mark, edge) => (mark === wanted ? describeEdge(topology, edge) : [])).join('; ') || 'none';

const verbOf = (mark: number): string => (mark === LINE ? 'draw' : mark === CROSS ? 'rule out' : 'erase');

const describeMove = (topology: Topology, move: Move): string =>
  move.map(([edge, mark]) => `${verbOf(mark)} the line between ${describeEdge(topology, edge)}`).join('; ');

/** The sentence leaves these to the picture. */
function describeArgument(topology: Topology, { supposed, forced, failure }: Argument): string[] {
  const lines = (steps: Step[]): string[] => steps.map(({ edge }) => describeEdge(topology, edge));
  const cells = (list: number[]): string[] => list.map((cell) => describeCell(topology.shape, cell));
  if (!failure) return [];
  const parts: [string, string[]][] = [
    ['It supposes, wrongly, a line between', lines(supposed)],
    ['That would force, in order, a line between', lines(forced)],
    ['A rule would be broken by a line between', lines(failure.barred)],
    ['The cell that would be stuck', cells(failure.stuck === undefined ? [] : [failure.stuck])],
    ['The shaded cells, which would be shut off', cells(failure.area)],
  ];
  return parts.flatMap(([what, items]) => (items.length > 0 ? `${what}: ${items.join('; ')}.` : []));
}

const SHAPE_SIGNS =
  '# is no part of the board. After a cell, | is a wall on its right and _ a wall under it. Under the word wrap, ' +
  'opposite edges are neighbours. Under the word hex, cells are hexagons in columns, the first, third and so on ' +
  'sit half a cell lower, and \\ and / are walls on the lower left and lower right.';

export const pathCoaching = <Puzzle extends Grid>(
  primer: string,
  format: (puzzle: Puzzle) => string,
  hint: Hinter<Puzzle>,
): Coaching =>
  boardCoaching({
    primer: `${primer} ${SHAPE_SIGNS}`,
    hint,
    picture: (puzzle, marks) =>
      [
        format(puzzle),
        `Cells that the player has joined: ${describeEdges(new Topology(puzzle), marks, LINE)}.`,
        `Cells that the player has marked as never joined: ${describeEdges(new Topology(puzzle), marks, CROSS)}.`,
      ].join('\n'),
    describe: (puzzle, move) => describeMove(new Topology(puzzle), move),
    reasoning: (puzzle, { argument }) => (argument ? describeArgument(new Topology(puzzle), argument) : []),
  });
