import type { Puzzle } from '../types.ts';

/** Each pack's first levels. */
export const LESSONS: Record<string, Puzzle[]> = { shapes: [], warps: [], hexes: [] };
