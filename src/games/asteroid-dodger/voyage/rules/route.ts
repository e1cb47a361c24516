// Six sectors of three legs. Each leg is a level, and a sector's last ends in its set piece.
// One more level, the Grand Tour, flies those six last legs in a row.
import type { State } from './state.ts';

export const SECTORS = 6;
export const LEGS_A_SECTOR = 3;
export const LAST_LEG = SECTORS * LEGS_A_SECTOR - 1;
export const TOUR_LEVEL = LAST_LEG + 2;

export const sectorOf = ({ leg }: Pick<State, 'leg'>): number => Math.floor(leg / LEGS_A_SECTOR);

export const endsSector = ({ leg }: Pick<State, 'leg'>): boolean => leg % LEGS_A_SECTOR === LEGS_A_SECTOR - 1;

export const firstLegOf = (level: number): number => (level === TOUR_LEVEL ? LEGS_A_SECTOR : level) - 1;

export const hasNextLeg = ({ level, leg }: State): boolean => level === TOUR_LEVEL && leg < LAST_LEG;
