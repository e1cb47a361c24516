import { below, pick } from '../../../core/random.ts';
import { deal } from './deal.ts';
import { layRows, mirror, paint } from './layout.ts';
import { type State, tierOf } from './state.ts';

type Lesson = [goal: State['goal'], target: number, par: number, loaded: number, next: number, rows: string];

/** Merging, cascades, bursting and the swap, bank shots, breakable obstacles, descending rows. */
const LESSONS: Lesson[] = [
  ['reach', 32, 4, 2, 4, '..2323../..1.1'],
  ['reach', 128, 1, 2, 4, '21.64.12/3..5..3/...4/...3/...2/...1'],
  ['clear', 16, 4, 4, 2, '.3.3..3./.2.2.2/...1'],
  ['reach', 64, 3, 2, 4, '.345.43./.2...2/.1....1////..SSS'],
  ['clear', 32, 6, 4, 8, '..4..4../..343/..h..h/..hhh'],
  ['reach', 128, 9, 2, 4, '34243423/2131312/.2.2..4'],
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
const GUARDS = ['', '...H', '.h', 'H', '..s', '.S', '...h/h', '..hh', '.H/...s', 's..S'];

const FIRST_WITH_ROWS = LESSONS.length;
/** Difficulty rises evenly up to this level. */
const HARDEST = 120;

function teach(state: State, [goal, target, par, loaded, next, rows]: Lesson): void {
  Object.assign(state, { goal, target, par, loaded, next, dealCap: target / 2 });
  layRows(state, rows.split('/'), 1);
  if (state.level === FIRST_WITH_ROWS) state.patience = 3;
}

function compose(state: State): void {
  const { level } = state;
  const hardness = Math.min(1, level / HARDEST);
  const clearing = level % 3 === 0;
  // 5 and 12 share no factor, so every shape comes up before any repeats; the shift varies its goal.
  const shape = SHAPES[(5 * level + Math.floor(level / SHAPES.length)) % SHAPES.length].split('/');
  const depth = clearing ? 3 + Math.round(2 * hardness) : 4 + Math.min(3, Math.floor(level / 15));
  const padding = Math.max(0, depth - shape.length + 1) & ~1;
  const rows = [...Array<string>(padding).fill('oooo'), ...shape].slice(0, depth);
  if (rows.length % 2 === 0) rows.push('');
  if (rows.length < 7) rows.push('', '');
  rows.push(...GUARDS[below(state, Math.min(GUARDS.length, level >> 1))].split('/'));
  layRows(state, rows.slice(0, 8).map(mirror), 1 + below(state, 1 + Math.round(2 * hardness)));

  state.goal = clearing ? 'clear' : 'reach';
  state.patience = (level > 30 ? 2 : 4) + Number(clearing) + Number(level < 15);
  if (clearing) {
    state.target = level < 20 ? 32 : pick(state, [32, 64, 128]);
    state.dealCap = state.target / 2;
    paint(state, state.dealCap, 4);
    const doublings = state.balls.reduce((sum, { value }) => sum + tierOf(state.target / value) + 1, 0);
    state.par = Math.round(4 + doublings / 3);
  } else {
    state.target = 128 << Math.min(4, Math.floor(Math.sqrt(level / 5) - 0.5));
    state.dealCap = state.target / 4;
    paint(state, state.target / (level > 30 ? 16 : 8), level > 30 ? 6 : 5);
    state.par = level > 30 ? 24 : 14;
  }
  dealHand(state);
}

function dealHand(state: State): void {
  state.loaded = deal(state);
  state.next = deal(state);
}

/** Fills an empty state with its level or, at level 0, with the opening of endless play. */
export function setUp(state: State): void {
  if (state.level > LESSONS.length) compose(state);
  else if (state.level > 0) teach(state, LESSONS[state.level - 1]);
  else {
    layRows(state, pick(state, SHAPES).split('/').map(mirror), 1);
    paint(state, state.dealCap, 5);
    dealHand(state);
  }
}
