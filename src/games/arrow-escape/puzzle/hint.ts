import type { Message } from '../../../core/catalogue.ts';
import { DIRECTION_NAMES } from '../../../logic/grid.ts';
import { GONE, type Hint, type Marks, OPEN } from '../../../logic/marks.ts';
import { nameCell } from '../../../logic/messages/cells.ts';
import { hintMessages as m } from '../messages/hints.ts';
import { Clearing } from './clearing.ts';
import { deadlockOf, stuckError } from './deadlock.ts';
import { easiestFreeArrow, type Rule, ruleOf } from './grade.ts';
import { headingOf, headOf, laneOf } from './lanes.ts';
import { hasPieces, isSwitch, keyOn } from './pieces.ts';
import type { ArrowSet } from './planning/blocking.ts';
import { Planner, type Trap } from './planning/planner.ts';
import { lastClearable } from './planning/rewind.ts';
import { laneRuleOf, mirrorsOn, nextStep, type Step } from './planning/steps.ts';
import { type Wait, waitsOf } from './planning/waits.ts';
import { type Puzzle, SYMBOLS } from './types.ts';

export interface ArrowHint extends Hint {
  /** A key, on the board or gone, and the cells of the gates that the reason ties it to. */
  link?: { arrow: number; gates: number[] };
  /** A switch that must not leave yet, or that left too soon, and the arrow that it strands. */
  wrong?: { arrow: number; trap?: Trap; waits?: Wait[] };
}

const SENTENCES: Record<Rule, typeof m.longLane> = {
  'at-the-edge': m.atTheEdge,
  'open-lane': m.openLane,
  'way-cleared': m.wayCleared,
  'long-lane': m.longLane,
};

/** Why an arrow is trapped: said before the wrong switch leaves, and after. */
const TRAP_SENTENCES = {
  'last-switch': [m.lastSwitch, m.shutForGood],
  'switch-behind': [m.switchBehind, m.shutBehind],
  'switch-ahead': [m.switchAhead, m.shutAhead],
};

const trapRuleOf = ({ before, after }: Trap): keyof typeof TRAP_SENTENCES =>
  before.length > 0 ? 'switch-ahead' : after.length > 0 ? 'switch-behind' : 'last-switch';

const wordsOf = ({ gate, before }: Trap): { symbol: string; count: number } => ({
  symbol: SYMBOLS[gate.symbol],
  count: before.length,
});

const nameArrow = (puzzle: Puzzle, arrow: number): Message => nameCell(puzzle, headOf(puzzle.arrows[arrow]));

const nameTrap = (puzzle: Puzzle, { arrow, gate }: Trap): { cell: Message; gate: Message } => ({
  cell: nameArrow(puzzle, arrow),
  gate: nameCell(puzzle, gate.cell),
});

export function hint(puzzle: Puzzle, marks: Marks): ArrowHint {
  if (!hasPieces(puzzle)) {
    const free = easiestFreeArrow(new Clearing(puzzle, marks));
    if (!free) throw stuckError(puzzle);
    return laneHint(puzzle, free.arrow, ruleOf(free));
  }
  const planner = new Planner(puzzle);
  const left = planner.leftIn(marks);
  if (planner.canClear(left)) return stepHint(planner, left, nextStep(planner, left));
  if (!planner.canClear(planner.blocking.all)) throw stuckError(puzzle);
  return mistakeHint(planner, marks);
}

function laneHint(puzzle: Puzzle, index: number, rule: Rule): Hint {
  const arrow = puzzle.arrows[index];
  const cells = laneOf(puzzle, arrow);
  return {
    rule,
    sentence: SENTENCES[rule]({ direction: DIRECTION_NAMES[headingOf(puzzle, arrow)], cells: cells.length }),
    focus: headOf(arrow),
    cells,
    move: [[index, GONE]],
  };
}

function stepHint(planner: Planner, left: ArrowSet, { arrow, wrong }: Step): ArrowHint {
  const { puzzle } = planner;
  const plain = laneHint(puzzle, arrow, laneRuleOf(planner, arrow));
  if (wrong.length > 0) {
    const traps = wrong.map((each) => planner.trapIn(planner.without(left, each)));
    const seen = traps.findIndex(Boolean);
    const trap = traps[seen];
    if (!trap)
      return {
        ...plain,
        rule: 'search',
        sentence: m.search,
        legend: m.crossedAt({ cell: nameArrow(puzzle, wrong[0]) }),
        wrong: { arrow: wrong[0] },
      };
    const rule = trapRuleOf(trap);
    const sentence = TRAP_SENTENCES[rule][0](wordsOf(trap));
    const legend = m.crossedAndTrappedAt({
      crossed: nameArrow(puzzle, wrong[seen]),
      ...nameTrap(puzzle, trap),
    });
    return {
      ...plain,
      rule,
      sentence,
      legend,
      wrong: { arrow: wrong[seen], trap, waits: waitsOf(planner, trap) },
    };
  }

  const key = keyOn(puzzle, arrow);
  const gates = puzzle.gates?.filter(({ symbol }) => symbol === key?.symbol).map(({ cell }) => cell);
  if (key && gates?.length) {
    const [rule, say] = planner.isSwitch(arrow) ? ['safe-switch', m.safeSwitch] : ['key', m.takeTheKey];
    const sentence = say({ symbol: SYMBOLS[key.symbol], gates: gates.length });
    return { ...plain, rule, sentence, cells: [...plain.cells, ...gates], link: { arrow, gates } };
  }

  const [gate] = planner.gatesOn[arrow];
  if (gate) {
    const symbol = SYMBOLS[gate.symbol];
    if (isSwitch(puzzle, gate.symbol))
      return { ...plain, rule: 'open-gate', sentence: m.openGate({ symbol }) };
    const opener = puzzle.keys!.find((each) => each.symbol === gate.symbol)!;
    const link = { arrow: opener.arrow, gates: [gate.cell] };
    return { ...plain, rule: 'unlocked', sentence: m.unlocked({ symbol }), link };
  }

  const mirrors = mirrorsOn(planner, arrow).length;
  return mirrors > 0 ? { ...plain, rule: 'mirror', sentence: m.throughMirrors({ mirrors }) } : plain;
}

/** Its move brings back the switch, first, and whatever could leave only after it. */
function mistakeHint(planner: Planner, marks: Marks): ArrowHint {
  const { puzzle, blocking } = planner;
  const left = planner.leftIn(marks);
  const clearable = lastClearable(planner, left);
  const back = blocking.listOf(clearable ^ left);
  const free = planner.freeIn(clearable);
  const arrow = back.find((each) => free.includes(each)) ?? back.find((each) => planner.isSwitch(each))!;

  // The trap that this switch set is the one to show, though later ones may have set plainer ones.
  const first = planner.trapIn(planner.without(clearable, arrow));
  const seen = planner.trapIn(left, first?.arrow) ?? planner.trapIn(left);
  const sentence = seen ? TRAP_SENTENCES[trapRuleOf(seen)][1](wordsOf(seen)) : m.noOrder;
  const trap = seen ?? finalTrap(planner, marks);
  return {
    rule: 'mistake',
    sentence,
    legend: m.trappedAt(nameTrap(puzzle, trap)),
    focus: headOf(puzzle.arrows[arrow]),
    cells: [trap.gate.cell],
    move: [...new Set([arrow, ...back])].map((each) => [each, OPEN]),
    wrong: { arrow, trap, waits: waitsOf(planner, trap) },
  };
}

function finalTrap(planner: Planner, marks: Marks): Trap {
  const { chain, gate } = deadlockOf(planner, marks);
  return { arrow: chain[chain.length - 1], gate: gate!, before: [], after: [] };
}
