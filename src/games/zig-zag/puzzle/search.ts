import { countWays, type EdgeBoard, firstWay } from '../../../logic/deduction/edge-board.ts';
import { blockage } from './regions.ts';
import { mayJoin } from './techniques.ts';

/** Checking the regions costs more than it saves, until a search has met this many dead ends. */
const DEAD_ENDS_BEFORE_REGION_CHECK = 40;
/** An early bad guess can hide every solution, so a search starts afresh, at ever longer intervals. */
const FIRST_RESTART = 200;

interface Guess {
  before: Int16Array;
  cell: number;
  way: number;
}

/** Looks for solutions by guessing a line and drawing what it forces. */
export class Search {
  private deadEnds = 0;
  private nextRestart = FIRST_RESTART;
  private readonly guesses: Guess[] = [];
  private readonly pending: number[];
  /** How often each cell had a part in a dead end. Guessing there first keeps a proof short. */
  private conflicts: number[];
  private readonly walls: [cell: number, way: number][] = [];
  /** How each cell was last filled. Until a solution is known, guesses follow it, and so keep what worked. */
  private readonly latest: Int16Array;
  private depth = 0;

  constructor(
    readonly board: EdgeBoard,
    /** The `lines` of a solution to skip. Guesses follow it, as others mostly differ from it in one small patch. */
    public known?: ArrayLike<number>,
  ) {
    this.latest = new Int16Array(board.size);
    this.pending = [...this.latest.keys()];
    this.conflicts = this.pending.map(() => 1);
  }

  /** Leaves a solution on the board. False if there is no other; undefined past `budget` dead ends in all. */
  next(budget: number): boolean | undefined {
    const { board, known } = this;
    let consistent = this.pending.length > 0 && this.propagate();
    for (;;) {
      if (consistent && (this.deadEnds < DEAD_ENDS_BEFORE_REGION_CHECK || !blockage(board))) {
        const cell = this.tightestCell();
        if (cell < 0 && board.lines.some((ways, at) => ways !== known?.[at])) return true;
        consistent = cell >= 0 && this.guess(cell);
      } else if (this.depth === 0) return false;
      else if (++this.deadEnds > budget) return undefined;
      else consistent = this.deadEnds < this.nextRestart ? this.retract() : this.restart();
    }
  }

  /** Holds for the rest of the search. What was already ruled out stays so. */
  addWall(cell: number, way: number): void {
    this.walls.push([cell, way]);
  }

  private tightestCell(): number {
    const { size, need, open, label } = this.board;
    let tightest = -1;
    let best = 0;
    for (let cell = 0; cell < size; cell++) {
      if (!need[cell]) continue;
      const score = (this.conflicts[cell] * (label[cell] ? 2 : 1)) / countWays(open[cell]);
      if (score <= best) continue;
      best = score;
      tightest = cell;
    }
    return tightest;
  }

  private guess(cell: number): boolean {
    const { state, open } = this.board;
    const guess = (this.guesses[this.depth++] ??= { before: new Int16Array(state.length), cell, way: 0 });
    guess.before.set(state);
    guess.cell = cell;
    guess.way = firstWay(open[cell] & (this.known ?? this.latest)[cell] || open[cell]);
    this.draw(cell, guess.way);
    return this.propagate();
  }

  private retract(): boolean {
    const { before, cell, way } = this.guesses[--this.depth];
    this.conflicts[cell]++;
    if (!this.returnTo(before)) return false;
    this.cross(cell, way);
    return this.propagate();
  }

  private restart(): boolean {
    this.nextRestart += FIRST_RESTART + this.nextRestart / 30;
    // Old conflicts fade, or the search would go back to the same bad guesses.
    this.conflicts = this.conflicts.map((count) => 1 + (count >> 2));
    this.depth = 0;
    return this.returnTo(this.guesses[0].before) && this.propagate();
  }

  /** False if the position has a line through a newer wall. */
  private returnTo(position: Int16Array): boolean {
    const { state, lines, need, size } = this.board;
    if (!this.known) for (let cell = 0; cell < size; cell++) if (!need[cell]) this.latest[cell] = lines[cell];
    state.set(position);
    if (this.walls.some(([cell, way]) => lines[cell] & way)) return false;
    for (const [cell, way] of this.walls) this.cross(cell, way);
    return true;
  }

  private cross(cell: number, way: number): void {
    if (!(this.board.open[cell] & way)) return;
    this.board.cross(cell, way);
    this.pending.push(cell, this.board.next(cell, way));
  }

  private draw(cell: number, way: number): void {
    const { board, pending } = this;
    const next = board.next(cell, way);
    pending.push(board.mate[cell], board.mate[next]);
    this.queueNeighbours(cell);
    this.queueNeighbours(next);
    board.draw(cell, way);
  }

  /** A cell that takes its last line closes its other ways. */
  private queueNeighbours(cell: number): void {
    const { board } = this;
    for (let ways = board.need[cell] === 1 ? board.open[cell] : 0; ways; ways &= ways - 1)
      this.pending.push(board.next(cell, firstWay(ways)));
  }

  /** Draws and crosses all that is forced. Returns false at a dead end. */
  private propagate(): boolean {
    const { board, pending } = this;
    const { need, open } = board;
    while (pending.length > 0) {
      const cell = pending.pop()!;
      if (!need[cell]) continue;
      for (let ways = open[cell]; ways; ways &= ways - 1) {
        const next = board.next(cell, firstWay(ways));
        if (mayJoin(board, cell, next)) continue;
        board.cross(cell, firstWay(ways));
        pending.push(next);
      }
      const spare = countWays(open[cell]) - need[cell];
      if (spare === 0) this.draw(cell, firstWay(open[cell]));
      else if (spare < 0) {
        this.conflicts[cell]++;
        pending.length = 0;
        return false;
      }
    }
    return true;
  }
}
