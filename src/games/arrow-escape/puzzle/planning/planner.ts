import { SearchLimitError } from '../../../../logic/errors.ts';
import type { Marks } from '../../../../logic/marks.ts';
import { isSwitch, piecesOf } from '../pieces.ts';
import { type Gate, type Key, type Puzzle, SYMBOLS } from '../types.ts';
import { type ArrowSet, Blocking } from './blocking.ts';

/** Each look at an arrow is a step. This many take about a second on the largest board. */
const MOST_STEPS = 5_000_000;

/** An arrow that will find a gate shut, in whatever order the others leave. */
export interface Trap {
  arrow: number;
  gate: Gate;
  /** The gate's other keys that are left: those that must go before the arrow, and those that must wait for it. */
  before: number[];
  after: number[];
}

/**
 * Decides what can leave a board with mirrors, gates and keys. A position is the set of arrows that are `left`.
 * An arrow that is no switch never harms another by leaving, so only the order of the switches is searched.
 */
export class Planner {
  readonly switches: ArrowSet;
  /** The gates on each arrow's lane. */
  readonly gatesOn: Gate[][];
  readonly #keys: Key[];
  readonly #keysBySymbol: number[][];
  /** For each arrow, a bit for each symbol whose gates it needs flipped, and for each that it needs as at the start. */
  readonly #needsFlipped: number[];
  readonly #needsUnflipped: number[];
  /** For each arrow, the bit of its key's symbol. */
  readonly #flips: number[];
  readonly #verdicts = new Map<ArrowSet, boolean>();
  #steps = 0;

  constructor(
    readonly puzzle: Puzzle,
    readonly blocking = new Blocking(puzzle),
  ) {
    const pieces = piecesOf(puzzle);
    const keys = (this.#keys = puzzle.keys ?? []);
    this.gatesOn = blocking.lanes.map((lane) =>
      lane.map((cell) => pieces[cell]).filter((piece) => piece !== undefined && 'symbol' in piece),
    );
    const symbolsOn = (open: boolean): number[] =>
      this.gatesOn.map((gates) =>
        gates.reduce((bits, gate) => (Boolean(gate.open) === open ? bits | (1 << gate.symbol) : bits), 0),
      );
    this.#needsFlipped = symbolsOn(false);
    this.#needsUnflipped = symbolsOn(true);
    this.#flips = puzzle.arrows.map(() => 0);
    for (const { arrow, symbol } of keys) this.#flips[arrow] = 1 << symbol;
    this.#keysBySymbol = SYMBOLS.map((_, symbol) =>
      keys.filter((key) => key.symbol === symbol).map(({ arrow }) => arrow),
    );
    this.switches = blocking.setOf(this.#keysBySymbol.filter((_, symbol) => isSwitch(puzzle, symbol)).flat());
  }

  leftIn(marks: Marks): ArrowSet {
    return this.blocking.setOf([...this.puzzle.arrows.keys()].filter((arrow) => !marks[arrow]));
  }

  isSwitch(arrow: number): boolean {
    return (this.switches & this.blocking.bits[arrow]) !== 0n;
  }

  without(left: ArrowSet, arrow: number): ArrowSet {
    return left ^ this.blocking.bits[arrow];
  }

  freeIn(left: ArrowSet): number[] {
    const flipped = this.#flippedIn(left);
    this.#spend();
    return this.blocking.order.filter((arrow) => this.#isFree(arrow, left, flipped));
  }

  /** Sends the `allowed` arrows, for as long as any is free. By default, those are all but the switches. */
  settle(left: ArrowSet, allowed = ~this.switches): ArrowSet {
    const { bits, order } = this.blocking;
    // Blockers come first in the order, so only a key calls for another pass.
    for (let flipped = this.#flippedIn(left), again = true; again;) {
      again = false;
      this.#spend();
      for (const arrow of order) {
        if (!this.#isFree(arrow, left, flipped) || !(allowed & bits[arrow])) continue;
        left ^= bits[arrow];
        flipped ^= this.#flips[arrow];
        again ||= this.#flips[arrow] > 0;
      }
    }
    return left;
  }

  /** Throws `SearchLimitError` past the step budget. */
  canClear(position: ArrowSet): boolean {
    const left = this.settle(position);
    if (left === 0n) return true;
    let verdict = this.#verdicts.get(left);
    if (verdict === undefined) {
      verdict =
        this.blocking.order.length === this.puzzle.arrows.length &&
        !this.trapIn(left) &&
        this.freeIn(left).some((arrow) => this.canClear(this.without(left, arrow)));
      this.#verdicts.set(left, verdict);
    }
    return verdict;
  }

  /**
   * What a player can see without trying orders: every key that is left for some gate either stands in an
   * arrow's way or waits behind it, and those in its way leave the gate shut. Returns the plainest such case,
   * among all arrows or for `only` one.
   */
  trapIn(left: ArrowSet, only?: number): Trap | undefined {
    const { bits, ahead, order } = this.blocking;
    const flipped = this.#flippedIn(left);
    let plainest: Trap | undefined;
    let fewest = Infinity;
    for (const arrow of only === undefined ? order : [only]) {
      if (this.gatesOn[arrow].length === 0 || !(left & bits[arrow])) continue;
      for (const gate of this.gatesOn[arrow]) {
        const others = this.#keysBySymbol[gate.symbol].filter((key) => key !== arrow && left & bits[key]);
        this.#spend(others.length);
        const before = others.filter((key) => ahead[arrow] & bits[key]);
        const after = others.filter((key) => ahead[key] & bits[arrow]);
        const flips = (flipped >> gate.symbol) + before.length;
        const endsShut = flips % 2 === Number(Boolean(gate.open));
        if (!endsShut || before.length + after.length < others.length || others.length >= fewest) continue;
        plainest = { arrow, gate, before, after };
        fewest = others.length;
      }
    }
    return plainest;
  }

  /** A bit for each symbol that has had an odd number of its keys leave. */
  #flippedIn(left: ArrowSet): number {
    let flipped = 0;
    for (const { arrow, symbol } of this.#keys)
      if (!(left & this.blocking.bits[arrow])) flipped ^= 1 << symbol;
    return flipped;
  }

  #isFree(arrow: number, left: ArrowSet, flipped: number): boolean {
    return (
      !(this.#needsFlipped[arrow] & ~flipped) &&
      !(this.#needsUnflipped[arrow] & flipped) &&
      (left & this.blocking.bits[arrow]) !== 0n &&
      (left & this.blocking.blockers[arrow]) === 0n
    );
  }

  #spend(steps = this.puzzle.arrows.length): void {
    if ((this.#steps += steps) > MOST_STEPS) throw new SearchLimitError(MOST_STEPS);
  }
}
