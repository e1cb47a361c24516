import { below, pick } from '../../../core/random.ts';
import { deal } from './deal.ts';
import { layRows, mirror, assignValues } from './layout.ts';
import type { State } from './state.ts';

type TutorialLevel = [
  goal: State['goal'],
  target: number,
  par: number,
  loaded: number,
  next: number,
  rows: string,
];

/** Merging, cascades, bursting and the swap, bank shots, breakable obstacles, descending rows. */
const TUTORIAL_LEVELS: TutorialLevel[] = [
  ['reach', 64, 6, 2, 4, '.232323./.1.1.1'],
  ['reach', 128, 1, 2, 4, '21.64.12/3..5..3/...4/...3/...2/...1'],
  ['clear', 16, 4, 4, 2, '.3.3..3./.2.2.2/...1'],
  ['clear', 32, 3, 2, 4, '..4..4../.3...3/.2....2./1.....1////..SSS'],
  ['reach', 128, 4, 2, 4, '.h4646h./.h353h/..h12h/..hhh'],
  ['reach', 256, 8, 32, 64, '34243423/2131231/.3.24.2'],
];

/** Left halves, in `layRow`'s letters. Taller boards put full rows on top. */
const SHAPES = [
  '.ooo/.ooo/..oo/..oo/...o/...o', // Fang
  'oooo/ooo/oo/o/o', // Arch
  'oooo/oo.o/.o.o/o..o', // Icicles
  'oooo/oHoo/oooo/.o.o', // Eyes
  'oooo/oooo/.ooh/.oo/..o', // Mandibles
  '..oo/.ooo/.oo/.o.H/..o/..oo', // Ring
  'oooo/oooo/hoho/..oo/...o', // Crown
  'oo.o/oo.o/oo.o/o..h/o', // Pillars
  'ooSo/oo.o/oo.o/.ooo/..o', // Lantern
  'oooo/.ooo/.soo/..so/...s', // Shield
  'oooo/ooo/.oo/.o/.h', // Bat
  'Hooo/.ooo/.o.o/o..o/o..o', // Spider
];

/** Free-standing obstacles, which begin on an odd row under the cluster. */
const BARRIERS = ['', '...H', '.h', 'H', '..s', '.S', '...h/h', '..hh', '.H/...s', 's..S'];

/**
 * Each difficulty lasts up to the level `until`, and lays balls up to `top`. `reach`, `dealCap` and `par` are for
 * its levels with a number to reach: the further the deal falls short of that, the more must be built.
 */
const DIFFICULTIES = [
  { until: 11, top: 16, depth: 4, patience: 5, toughness: 1, reach: 128, dealCap: 32, par: 12 },
  { until: 20, top: 32, depth: 5, patience: 4, toughness: 1, reach: 256, dealCap: 64, par: 14 },
  { until: 30, top: 32, depth: 6, patience: 3, toughness: 2, reach: 512, dealCap: 128, par: 17 },
  { until: 50, top: 64, depth: 7, patience: 2, toughness: 2, reach: 1024, dealCap: 128, par: 30 },
  { until: 90, top: 32, depth: 7, patience: 2, toughness: 2, reach: 1024, dealCap: 128, par: 33 },
  { until: 150, top: 64, depth: 7, patience: 2, toughness: 3, reach: 2048, dealCap: 256, par: 37 },
  { until: Infinity, top: 64, depth: 7, patience: 2, toughness: 3, reach: 4096, dealCap: 512, par: 41 },
];
/** Barriers stand on this row, or two higher under a shallow cluster. */
const BARRIER_ROW = 7;

function setUpTutorial(state: State, [goal, target, par, loaded, next, rows]: TutorialLevel): void {
  Object.assign(state, { goal, target, par, loaded, next, dealCap: target / 2 });
  layRows(state, rows.split('/'), 1);
  // Nothing on the last tutorial level's board matches the first ball, so that shot brings a row down.
  if (state.level === TUTORIAL_LEVELS.length) Object.assign(state, { patience: 4, misses: 3 });
}

/** The level's shape, made `depth` rows deep, and its barriers. */
function layoutRows(state: State, depth: number): string[] {
  const { level } = state;
  // Every shape comes up once in each round of twelve levels, and with another goal in the next.
  const shape = SHAPES[(5 * level + Math.floor(level / SHAPES.length)) % SHAPES.length].split('/');
  // Rows are added in pairs, which keeps the shape's indents.
  while (shape.length < depth) shape.unshift('oooo', 'oooo');
  const barrierRow = depth < 5 ? BARRIER_ROW - 2 : BARRIER_ROW;
  return [
    ...Array.from({ length: barrierRow }, (_, row) => (row < depth ? shape[row] : '')),
    ...BARRIERS[below(state, Math.min(BARRIERS.length, level >> 1))].split('/'),
  ].map(mirror);
}

function generateLevel(state: State): void {
  const { level } = state;
  const difficulty = DIFFICULTIES[DIFFICULTIES.findIndex(({ until }) => level <= until)];
  const clearing = level % 3 === 0;
  layRows(
    state,
    layoutRows(state, difficulty.depth - Number(clearing)),
    1 + below(state, difficulty.toughness),
  );
  state.patience = difficulty.patience;
  if (clearing) {
    state.goal = 'clear';
    state.target = 2 * difficulty.top;
    state.dealCap = difficulty.top;
    assignValues(state, difficulty.top, 5);
    state.par = Math.round(0.6 * state.balls.length + difficulty.depth);
  } else {
    state.goal = 'reach';
    state.target = difficulty.reach;
    state.dealCap = difficulty.dealCap;
    assignValues(state, difficulty.top, 6);
    state.par = difficulty.par;
  }
  dealFirstBalls(state);
}

function dealFirstBalls(state: State): void {
  state.loaded = deal(state);
  state.next = deal(state);
}

/** Fills an empty state with its level or, at level 0, with the opening of endless play. */
export function setUp(state: State): void {
  if (state.level > TUTORIAL_LEVELS.length) generateLevel(state);
  else if (state.level > 0) setUpTutorial(state, TUTORIAL_LEVELS[state.level - 1]);
  else {
    layRows(state, pick(state, SHAPES).split('/').map(mirror), 1);
    assignValues(state, state.dealCap, 5);
    dealFirstBalls(state);
  }
}
