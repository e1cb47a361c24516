import { GONE, type Hinter } from '../../../logic/marks.ts';
import { Clearing } from './clearing.ts';
import { easiestExit, type Rule, ruleOf } from './ladder.ts';
import { headingOf, HEADINGS, headOf, laneOf } from './lanes.ts';
import type { Puzzle } from './types.ts';

const REASONS: Record<Rule, (reach: number) => string> = {
  'at-the-edge': () => 'its head is at the edge, so nothing can be in its way',
  'open-lane': () => 'there is only empty space between its head and the edge',
  'way-cleared': () => 'everything that stood in its way has now left',
  'long-lane': (reach) => `all ${reach} cells from its head to the edge are empty`,
};

/** No move can spoil a board, so there is never a mistake to point out. */
export const hint: Hinter<Puzzle> = (puzzle, marks) => {
  const exit = easiestExit(new Clearing(puzzle, marks));
  const arrow = puzzle.arrows[exit.arrow];
  const rule = ruleOf(exit);
  return {
    rule,
    sentence: `This arrow can slide ${HEADINGS[headingOf(puzzle, arrow)]}: ${REASONS[rule](exit.reach)}.`,
    focus: headOf(arrow),
    cells: laneOf(puzzle, arrow),
    move: [[exit.arrow, GONE]],
  };
};
