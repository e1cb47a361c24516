import type { Message } from '../../core/catalogue.ts';
import type { Shape } from '../../logic/shape.ts';
import type { Topology } from '../../logic/topology.ts';

/** A puzzle of either path game, in the form that their shared rules and input use. */
export interface PathGrid extends Shape {
  topology: Topology;
  /** The number in each cell, or 0. */
  numbers: number[];
  /** The cells where paths stop, two to a path. A path is read from whichever is listed first. */
  ends: Set<number>;
  /** Whether every cell must be used. */
  fill: boolean;
  /** Why no path may pass these numbers in this order, if none may. */
  fault(numbers: number[]): Message | undefined;
}

export const numbersAlong = ({ numbers }: PathGrid, cells: number[]): number[] =>
  cells.map((cell) => numbers[cell]).filter(Boolean);
