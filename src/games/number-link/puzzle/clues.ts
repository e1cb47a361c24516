import { PuzzleError } from '../../../logic/errors.ts';
import { textErrors as m } from '../messages/errors.ts';
import type { Puzzle } from './types.ts';

/** One end of a pair, as a text gives it. */
export interface Clue {
  label: string;
  cell: number;
  line: number;
}

/** Pairs are ordered by their labels: numbers by value, and then the rest by code point. */
const rank = (label: string): number => (/^\d+$/.test(label) ? +label : 1e9 + label.codePointAt(0)!);

export function pairsOf(clues: Clue[], lastLine: number): Puzzle['pairs'] {
  if (clues.length === 0) throw new PuzzleError(m.noPairs, lastLine);
  const groups = new Map<string, Clue[]>();
  for (const clue of clues) {
    const group = groups.get(clue.label) ?? [];
    if (group.push(clue) > 2) throw new PuzzleError(m.tooOften({ label: clue.label }), clue.line);
    groups.set(clue.label, group);
  }
  return [...groups.values()]
    .sort(([a], [b]) => rank(a.label) - rank(b.label))
    .map(([first, second]) => {
      if (!second) throw new PuzzleError(m.onlyOnce({ label: first.label }), first.line);
      return [first.cell, second.cell];
    });
}
