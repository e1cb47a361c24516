import type { Point } from '../../../../core/maths.ts';
import { hash } from '../../../../core/random.ts';
import { within } from '../../rules/cluster.ts';
import { assignValues, layRows, ROW_HEIGHT } from '../../rules/layout.ts';
import { shotsAllowed } from '../../rules/stars.ts';
import { DIAMETER, RADIUS } from '../../rules/state.ts';
import { emptyState } from '../../rules/turn.ts';
import { fair } from './levels/fair.ts';
import type { Level } from './levels/level.ts';
import { manor } from './levels/manor.ts';
import { wreck } from './levels/wreck.ts';
import {
  BOSS_RADIUS,
  BUMPER_RADIUS,
  LAST_LEVEL,
  LEVELS_IN_A_PLACE,
  placeOf,
  type State,
  wispsLeft,
} from './state.ts';

export const LEVELS: Level[] = [...fair, ...manor, ...wreck];

const KINDS_OF_BALL = 6;
/** A bomb breaks it at once. */
const CRYSTAL_HITS = 3;

/** Shots allowed beyond those that earn two stars, as each place begins. One goes with every eight levels. */
const SPARE_SHOTS = { fair: 9, manor: 6, wreck: 4 };

const spareShots = (level: number): number =>
  SPARE_SHOTS[placeOf(level)] - Math.floor(((level - 1) % LEVELS_IN_A_PLACE) / 8);

/** The centres of the cells that have any of `letters`, in reading order. */
const cellsOf = (rows: string[], letters: string): Point[] =>
  rows.flatMap((cells, row) =>
    cells
      .split('')
      .flatMap((cell, column) =>
        letters.includes(cell)
          ? [{ x: RADIUS * (1 + (row % 2)) + DIAMETER * column, y: RADIUS + row * ROW_HEIGHT }]
          : [],
      ),
  );

/** A level is the same for everyone, unless a seed asks for a variation. */
export function layOut(level: number, seed = ''): State {
  const [par, numbering, top, text, { reach, ghosts = 0, tidal = false, boss } = {}] = LEVELS[level - 1];
  const rows = text.split('/');
  const stations = cellsOf(rows, 'K');
  const topIsDealt = !text.includes('W') && boss?.[0] !== 'kraken';
  const state: State = {
    ...emptyState(level, hash(seed, level + LAST_LEVEL * numbering)),
    goal: reach ? 'reach' : 'clear',
    target: reach ?? 2 * top,
    dealCap: topIsDealt ? top : top / 2,
    par,
    limit: shotsAllowed(par, 2) + spareShots(level),
    bumpers: cellsOf(rows, 'B').map((cell) => ({ ...cell, radius: BUMPER_RADIUS })),
    portals: [...cellsOf(rows, 'P'), ...cellsOf(rows, 'Q')],
    whirlpools: [
      ...cellsOf(rows, ')').map((cell) => ({ ...cell, spin: 1 as const })),
      ...cellsOf(rows, '(').map((cell) => ({ ...cell, spin: -1 as const })),
    ],
    tidal,
    boss: boss
      ? {
          ...stations[0],
          radius: BOSS_RADIUS,
          kind: boss[0],
          health: boss[1],
          fullHealth: boss[1],
          stations,
          station: 0,
          value: top,
          hurt: false,
        }
      : null,
    fuses: [],
    wisps: 0,
    ghostEvery: ghosts,
    loadedGhost: false,
    nextGhost: false,
    route: [],
    passed: 0,
    answered: true,
  };
  const classicText = text.replace(/[wb]/g, 'o').replaceAll('W', String(31 - Math.clz32(top)));
  layRows(state, classicText.split('/'), CRYSTAL_HITS);
  assignValues(state, state.dealCap, KINDS_OF_BALL);
  for (const ball of state.balls) {
    const isAt = (letters: string): boolean => cellsOf(rows, letters).some((cell) => within(cell, ball, 1));
    if (isAt('wWb')) ball.holds = isAt('b') ? 'bomb' : 'wisp';
  }
  state.wisps = wispsLeft(state);
  return state;
}
