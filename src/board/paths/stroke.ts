import type { Message } from '../../core/catalogue.ts';
import { LINE, type Move, OPEN } from '../../logic/marks.ts';
import { NONE } from '../../logic/topology.ts';
import { pathMessages as m } from '../messages/paths.ts';
import { isJoined, type PathLayout, sidesOf, trace } from './layout.ts';
import { numbersAlong } from './path-grid.ts';

/** `link` connects to a fragment, and `join` completes a path. An obvious refusal has no reason. */
export type StepResult =
  { type: 'step' | 'back' | 'link' | 'join' | 'cut' } | { type: 'refuse'; reason?: Message };

const refuse = (reason?: Message): StepResult => ({ type: 'refuse', reason });

/** The path at `cell`, from where it starts. A joined one runs from its last cell if it is `reversed`. */
function cellsUpTo(layout: PathLayout, cell: number, reversed: boolean): number[] {
  const [before, after] = sidesOf(layout, cell);
  const { anchors = 0, numbers = [] } = layout.pathAt[cell] ?? {};
  // A path that counts up has a direction of its own. Any other starts afresh from either end.
  const countsUp = anchors === 2 && numbers[0] < numbers[1];
  const fromLast = anchors ? anchors === 2 && reversed && !countsUp : after.length > before.length;
  return layout.grid.ends.has(cell) && !countsUp ? [cell] : (fromLast ? after : before).reverse();
}

/** The path being drawn: a draft over the played position, valid after every step. */
export class Stroke {
  /** From where the path starts to its tip. It may run on beyond the tip. */
  cells: number[];
  layout: PathLayout;
  /** The draft before each step, so that backing up restores whatever the step cut. */
  readonly #earlier: PathLayout[] = [];
  #hasMoved = false;

  constructor(
    readonly base: PathLayout,
    cell: number,
    reversed = false,
  ) {
    this.cells = cellsUpTo(base, cell, reversed);
    this.layout = base;
  }

  get tip(): number {
    return this.cells.at(-1)!;
  }

  /** The tip, and what the path holds beyond it. */
  get ahead(): number[] {
    const previous = this.cells.at(-2);
    const sides = sidesOf(this.layout, this.tip);
    return sides.find((side) => side.length > 1 && side[1] !== previous) ?? [this.tip];
  }

  get move(): Move {
    return this.layout.marks.flatMap((mark, edge): Move =>
      mark === this.base.marks[edge] ? [] : [[edge, mark]],
    );
  }

  /** The refusal of a step to a neighbour, if it is refused whatever lines are there. */
  barrier(to: number): StepResult | undefined {
    const { cells, tip } = this;
    const { grid } = this.base;
    if (cells.includes(to) || (cells.length > 1 && grid.ends.has(tip))) return refuse();
    if (grid.topology.walls.has(grid.topology.edgeBetween(tip, to))) return refuse(m.wallInTheWay);
    const fault = grid.fault(numbersAlong(grid, [...cells, to]));
    return fault ? refuse(fault) : undefined;
  }

  /**
   * A stroke that starts on a bridge takes whichever part its first step needs. Only a loose end over or under an
   * empty lane is kept, as that step is then an attempt to turn.
   */
  face(direction: number): void {
    const { base, tip } = this;
    const part = base.grid.topology.facing(tip, direction);
    const wouldTurn = base.links[tip].length === 1 && base.links[part].length === 0;
    if (!this.#hasMoved && part !== tip && !wouldTurn) this.cells = cellsUpTo(base, part, false);
  }

  /** Moves the tip to a neighbour in the box. A `forwardOnly` step neither backs up nor cuts. */
  step(target: number, forwardOnly = false): StepResult {
    const { topology } = this.base.grid;
    const direction = topology.directionBetween(this.tip, target);
    if (direction === NONE) return refuse();
    this.face(direction);
    const to = topology.next(this.tip, direction);
    if (to === NONE) return refuse(m.straightOverBridge);

    const { ahead, layout } = this;
    // A fragment has no direction yet, so the first step along it backs up.
    const undirected = layout === this.base && !layout.pathAt[this.tip]?.anchors;
    if (!forwardOnly && undirected && to === ahead[1]) this.cells = ahead.toReversed();
    if (!forwardOnly && to === this.cells.at(-2)) return this.back();

    const result: StepResult =
      this.barrier(to) ?? (to === ahead[1] ? { type: 'step' } : this.#enter(to, forwardOnly));
    if (result.type === 'refuse') return result;
    if (this.layout !== this.base) this.#earlier.push(layout);
    this.cells.push(to);
    this.#hasMoved = true;
    return result;
  }

  /** Goes straight to a cell that lies in `direction`, as a tap does. After a refusal the stroke must be dropped. */
  reach(cell: number, direction: number): StepResult {
    const { grid, pathAt } = this.base;
    const { topology } = grid;
    const target = topology.facing(cell, direction);
    this.face(direction);
    const own = pathAt[target] && pathAt[target] === pathAt[this.tip];
    // Along its own path a tap only backs up, and only from a loose tip.
    if (own && this.ahead.length > 1) return refuse();
    let result = refuse();
    while (this.tip !== target) {
      const to = topology.next(topology.facing(this.tip, direction), direction);
      if (to === NONE) return refuse();
      result = own && to === this.cells.at(-2) ? this.back() : own ? refuse() : this.step(to, true);
      if (result.type === 'refuse') break;
    }
    return result;
  }

  back(): StepResult {
    const { ahead, layout } = this;
    this.layout =
      this.#earlier.pop() ?? this.#draw(this.#detach(layout, [ahead]), this.cells.slice(-2), OPEN);
    this.cells.pop();
    this.#hasMoved = true;
    return { type: 'back' };
  }

  /** Erases the path beyond the tip, or else its last step. */
  erase(): void {
    const { ahead } = this;
    if (ahead.length > 1) this.layout = this.#draw(this.layout, ahead, OPEN);
    else if (this.cells.length > 1) this.back();
  }

  #enter(to: number, forwardOnly: boolean): StepResult {
    const { grid } = this.base;
    const { ends } = grid;
    const anchored = ends.has(this.cells[0]);
    const layout = this.#detach(this.layout, [this.ahead]);
    const met = layout.pathAt[to];
    const sides = sidesOf(layout, to).filter(({ length }) => length > 1);
    // Another path is connected to at its loose end, or in its middle if that completes this one.
    const kept = sides.find(
      (side) =>
        !ends.has(to) &&
        (sides.length === 1 || (anchored && ends.has(side.at(-1)!))) &&
        !grid.fault(numbersAlong(grid, [...this.cells, ...side])),
    );
    const cut = sides.filter((side) => side !== kept);
    if (cut.length > 0 && (forwardOnly || (met!.anchors > 0 && !anchored))) return refuse(m.pathInTheWay);

    this.layout = this.#draw(this.#detach(layout, cut), [this.tip, to], LINE);
    if (isJoined(this.layout.pathAt[to])) return { type: 'join' };
    return { type: kept ? 'link' : met ? 'cut' : 'step' };
  }

  /** Cuts each side off from its first cell. A side that no longer reaches an end is erased. */
  #detach(layout: PathLayout, sides: number[][]): PathLayout {
    const { grid, pathAt } = this.base;
    for (const side of sides.filter(({ length }) => length > 1)) {
      const last = side.at(-1)!;
      const orphaned = pathAt[last]?.anchors && !grid.ends.has(last);
      layout = this.#draw(layout, orphaned ? side : side.slice(0, 2), OPEN);
    }
    return layout;
  }

  #draw({ grid, marks }: PathLayout, cells: number[], mark: number): PathLayout {
    const drawn = [...marks];
    for (const edge of grid.topology.edgesAlong(cells)) drawn[edge] = mark;
    return trace(grid, drawn);
  }
}
