/** A line along `edge`, drawn away from `cell`. */
export interface Step {
  cell: number;
  edge: number;
}

/** A line that its cell has no choice but to take. */
export interface ForcedStep extends Step {
  /** The cell's other open edges, each of which would break a rule. */
  barred: number[];
}

/** What shows a position to fail. */
export interface Failure {
  /** The lines that are left to take, each of which breaks a rule. The rest is about the first. */
  barred: Step[];
  /** The cell that can go no further, if there is one to point at. */
  stuck?: number;
  /** The numbers or the cells that clash. */
  ringed: number[];
  /** The edges of the lines that lead to them. */
  traced: number[];
  /** Edges that the barred line would need as well. */
  implied: number[];
  /** Edges across which a path would lie beside itself. */
  touching: number[];
  /** Cells that are shut off from the rest. */
  area: number[];
  /** The edges that shut them, or the stuck cell, off. */
  barrier: number[];
}

/** The cells that are left with no choice, in order. The last may be one whose only lines break a rule. */
export function forcedCells({
  focus,
  forced,
  failure,
}: Pick<Argument, 'focus' | 'forced' | 'failure'>): number[] {
  const cornered = failure?.barred.slice(0, 1).filter(({ cell }) => cell !== focus) ?? [];
  return [...new Set([...forced, ...cornered].map(({ cell }) => cell))];
}

/** Why a path game's hint is right, in the order in which it is shown. Cells may be decks. */
export interface Argument {
  /** The other choice. Empty if the failure is the first thing to show. */
  supposed: ForcedStep[];
  /** The edge that the other choice leaves out, if that is how it was found. */
  omitted?: number;
  forced: ForcedStep[];
  failure?: Failure;
  /** The cell that it starts from. On a bridge, unlike the hint's, it may be the deck. */
  focus: number;
  /** What follows. The rest of the hint's move is easy lines. */
  conclusion: [edge: number, mark: number][];
}
