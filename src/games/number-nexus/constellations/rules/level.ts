import { stepsFrom } from './grid.ts';
import { FIRST_WILD_LEVEL, LEVELS } from './levels.ts';
import type { Kind } from './state.ts';

export interface Star {
  cell: number;
  /** The least value that lights it. */
  value: number;
}

export interface Level {
  moves: number;
  /** The most moves that earn three stars. */
  par: number;
  /** Seeds the bubbles that it deals. */
  deal: number;
  /** What each open cell starts with. One with no value is dealt one. */
  pieces: { cell: number; kind: Kind; value?: number }[];
  /** The cells that hold pieces. */
  open: number[];
  stars: Star[];
  wells: number[];
  /** The steps from each cell to a well. */
  depths: number[];
  /** A long chain leaves a wild bubble. */
  makesWilds: boolean;
}

const KIND_BY_LETTER: Record<string, Kind> = {
  f: 'frozen',
  F: 'deepFrozen',
  w: 'wild',
  a: 'anchored',
  c: 'comet',
  d: 'dark',
};

function parseLevel([moves, par, deal, map]: (typeof LEVELS)[number], index: number): Level {
  const pieces: Level['pieces'] = [];
  const stars: Star[] = [];
  const wells: number[] = [];
  for (const [cell, token] of map.split(/[ /]+/).entries()) {
    const [, letter, value, star] = /^([^\d*]?)(\d*)(?:\*(\d+))?$/.exec(token)!;
    if (star) stars.push({ cell, value: Number(star) });
    if (letter === 'O') wells.push(cell);
    else if (letter !== '-')
      pieces.push({ cell, kind: KIND_BY_LETTER[letter] ?? 'plain', value: Number(value) || undefined });
  }
  const open = pieces.map(({ cell }) => cell);
  const makesWilds = index + 1 >= FIRST_WILD_LEVEL;
  return { moves, par, deal, pieces, open, stars, wells, depths: stepsFrom(wells, open), makesWilds };
}

const parsed: Level[] = [];

export const levelOf = ({ level }: { level: number }): Level =>
  (parsed[level] ??= parseLevel(LEVELS[level - 1], level - 1));
