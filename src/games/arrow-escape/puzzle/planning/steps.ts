// How a person clears a board with pieces: the easiest safe arrow at each step.
import { EFFORT, ruleOf } from '../grade.ts';
import { piecesOf } from '../pieces.ts';
import type { ArrowSet } from './blocking.ts';
import type { Planner } from './planner.ts';

// What each of these adds to the effort of a step.
const MIRROR_EFFORT = 1;
const GATE_EFFORT = 0.5;
const SWITCH_EFFORT = 2;
const WRONG_SWITCH_EFFORT = 4;

export interface Step {
  arrow: number;
  /** How many arrows could leave. */
  choices: number;
  /** The free switches that would strand the board. Looked for only if nothing but switches is free. */
  wrong: number[];
}

export function mirrorsOn({ puzzle, blocking }: Planner, arrow: number): number[] {
  const pieces = piecesOf(puzzle);
  return blocking.lanes[arrow].filter((cell) => pieces[cell] && 'slant' in pieces[cell]);
}

export const laneRuleOf = ({ blocking }: Planner, arrow: number): keyof typeof EFFORT =>
  ruleOf({ reach: blocking.lanes[arrow].length, layer: blocking.blockers[arrow] ? 2 : 1 });

const effortOf = (planner: Planner, arrow: number): number =>
  EFFORT[laneRuleOf(planner, arrow)] +
  MIRROR_EFFORT * mirrorsOn(planner, arrow).length +
  GATE_EFFORT * planner.gatesOn[arrow].length +
  (planner.isSwitch(arrow) ? SWITCH_EFFORT : 0);

/** The position must be one that can be cleared. */
export function nextStep(planner: Planner, left: ArrowSet): Step {
  const free = planner.freeIn(left);
  const plain = free.filter((arrow) => !planner.isSwitch(arrow));
  const wrong =
    plain.length > 0 ? [] : free.filter((arrow) => !planner.canClear(planner.without(left, arrow)));
  const safe = plain.length > 0 ? plain : free.filter((arrow) => !wrong.includes(arrow));
  const efforts = safe.map((arrow) => effortOf(planner, arrow));
  return { arrow: safe[efforts.lastIndexOf(Math.min(...efforts))], choices: free.length, wrong };
}

/** Undefined if the board cannot be cleared. */
export function stepsOf(planner: Planner): Step[] | undefined {
  let left = planner.blocking.all;
  if (!planner.canClear(left)) return undefined;
  return planner.puzzle.arrows.map(() => {
    const step = nextStep(planner, left);
    left = planner.without(left, step.arrow);
    return step;
  });
}

/** On the scale of a plain board's grade. Undefined if the board cannot be cleared. */
export function grade(planner: Planner): number | undefined {
  const steps = stepsOf(planner);
  if (!steps) return undefined;
  const costOf = ({ arrow, choices, wrong }: Step, index: number): number =>
    (effortOf(planner, arrow) + WRONG_SWITCH_EFFORT * wrong.length) *
    Math.sqrt((steps.length - index) / choices);
  return Math.round(steps.reduce((sum, step, index) => sum + costOf(step, index), 0) * 10) / 10;
}
