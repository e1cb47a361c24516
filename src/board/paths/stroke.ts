import { edgeBetween } from '../../logic/grid.ts';
import { LINE, type Move, OPEN } from '../../logic/marks.ts';
import { numbersAlong } from './course.ts';
import { stepsToward } from './finger.ts';
import { isJoined, type Layout, sidesOf, trace } from './layout.ts';

/** `link` takes in a fragment, and `join` completes a path. A refusal that needs no words has none. */
export type Outcome =
  { type: 'step' | 'back' | 'link' | 'join' | 'cut' } | { type: 'refuse'; reason?: string };

const refuse = (reason?: string): Outcome => ({ type: 'refuse', reason });

/** The path in hand: a draft over a position, which is sound after every step. */
export class Stroke {
  /** From where the path starts to its tip. It may run on beyond the tip. */
  cells: number[];
  layout: Layout;
  /** The draft before each step, so that backing up restores whatever the step cut. */
  readonly #earlier: Layout[] = [];

  /** Takes up the path at `cell`. A joined one runs from its last cell if it is `reversed`. */
  constructor(
    readonly base: Layout,
    cell: number,
    reversed = false,
  ) {
    const [before, after] = sidesOf(base, cell);
    const { anchors = 0, numbers = [] } = base.pathAt[cell] ?? {};
    // A path that counts up has a direction of its own. Any other starts afresh from either end.
    const countsUp = anchors === 2 && numbers[0] < numbers[1];
    const fromLast = anchors ? anchors === 2 && reversed && !countsUp : after.length > before.length;
    this.cells = base.course.ends.has(cell) && !countsUp ? [cell] : (fromLast ? after : before).reverse();
    this.layout = base;
  }

  get tip(): number {
    return this.cells.at(-1)!;
  }

  /** The tip, and what the path holds beyond it. */
  get ahead(): number[] {
    const previous = this.cells.at(-2);
    return (
      sidesOf(this.layout, this.tip).find((side) => side.length > 1 && side[1] !== previous) ?? [this.tip]
    );
  }

  get move(): Move {
    return this.layout.marks.flatMap((mark, edge): Move =>
      mark === this.base.marks[edge] ? [] : [[edge, mark]],
    );
  }

  /** What bars the way to a neighbour, whatever lies in it. */
  barrier(to: number): Outcome | undefined {
    const { cells, tip } = this;
    const { course } = this.base;
    if (cells.includes(to) || (cells.length > 1 && course.ends.has(tip))) return refuse();
    if (course.walls.has(edgeBetween(course, tip, to))) return refuse('A wall is in the way.');
    const fault = course.fault(numbersAlong(course, [...cells, to]));
    return fault ? refuse(fault) : undefined;
  }

  /** Moves the tip to a neighbour. A `gentle` step neither backs up nor cuts. */
  step(to: number, gentle = false): Outcome {
    const { ahead, layout } = this;
    // A fragment has no direction yet, so the first step along it backs up.
    const undirected = layout === this.base && !layout.pathAt[this.tip]?.anchors;
    if (!gentle && undirected && to === ahead[1]) this.cells = ahead.toReversed();
    if (!gentle && to === this.cells.at(-2)) return this.back();

    const outcome: Outcome =
      this.barrier(to) ?? (to === ahead[1] ? { type: 'step' } : this.#enter(to, gentle));
    if (outcome.type === 'refuse') return outcome;
    if (this.layout !== this.base) this.#earlier.push(layout);
    this.cells.push(to);
    return outcome;
  }

  /** Goes straight to a cell in the tip's row or column, as a tap does. A refused stroke is of no more use. */
  reach(target: number): Outcome {
    const { course, pathAt } = this.base;
    const own = pathAt[target] && pathAt[target] === pathAt[this.tip];
    // Along its own path a tap only backs up, and only from a loose tip.
    if (own && this.ahead.length > 1) return refuse();
    let outcome = refuse();
    while (this.tip !== target) {
      const [to] = stepsToward(course, this.tip, target);
      outcome = own && to === this.cells.at(-2) ? this.back() : own ? refuse() : this.step(to, true);
      if (outcome.type === 'refuse') break;
    }
    return outcome;
  }

  back(): Outcome {
    const { ahead, layout } = this;
    this.layout = this.#earlier.pop() ?? this.#draw(this.#sever(layout, [ahead]), this.cells.slice(-2), OPEN);
    this.cells.pop();
    return { type: 'back' };
  }

  /** Erases the path beyond the tip, or else its last step. */
  erase(): void {
    const { ahead } = this;
    if (ahead.length > 1) this.layout = this.#draw(this.layout, ahead, OPEN);
    else if (this.cells.length > 1) this.back();
  }

  #enter(to: number, gentle: boolean): Outcome {
    const { course } = this.base;
    const { ends } = course;
    const anchored = ends.has(this.cells[0]);
    const layout = this.#sever(this.layout, [this.ahead]);
    const met = layout.pathAt[to];
    const sides = sidesOf(layout, to).filter(({ length }) => length > 1);
    // A path is taken in at its loose end, and at its middle only where that completes this one.
    const kept = sides.find(
      (side) =>
        !ends.has(to) &&
        (sides.length === 1 || (anchored && ends.has(side.at(-1)!))) &&
        !course.fault(numbersAlong(course, [...this.cells, ...side])),
    );
    const cut = sides.filter((side) => side !== kept);
    if (cut.length > 0 && (gentle || (met!.anchors > 0 && !anchored)))
      return refuse('Another path is in the way.');

    this.layout = this.#draw(this.#sever(layout, cut), [this.tip, to], LINE);
    if (isJoined(this.layout.pathAt[to])) return { type: 'join' };
    return { type: kept ? 'link' : met ? 'cut' : 'step' };
  }

  /** Parts each side from its first cell. One that this leaves without its end goes altogether. */
  #sever(layout: Layout, sides: number[][]): Layout {
    const { course, pathAt } = this.base;
    for (const side of sides.filter(({ length }) => length > 1)) {
      const last = side.at(-1)!;
      const orphaned = pathAt[last]?.anchors && !course.ends.has(last);
      layout = this.#draw(layout, orphaned ? side : side.slice(0, 2), OPEN);
    }
    return layout;
  }

  #draw({ course, marks }: Layout, cells: number[], mark: number): Layout {
    const drawn = [...marks];
    for (let i = 1; i < cells.length; i++) drawn[edgeBetween(course, cells[i - 1], cells[i])] = mark;
    return trace(course, drawn);
  }
}
