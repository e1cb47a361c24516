import { PuzzleError } from '../../../../logic/errors.ts';
import { textErrors as m } from '../../messages/errors.ts';
import { LARGEST_LABEL, type Puzzle } from '../types.ts';

/** One end of a pair, as a text gives it. */
export interface Clue {
  label: string;
  cell: number;
  line: number;
}

/** Pairs are ordered by their labels: numbers by value, and then the rest by code point. */
const rank = (label: string): number => (/^\d+$/.test(label) ? +label : 1e9 + label.codePointAt(0)!);

/** Labels are kept if all are numbers that a board can show. Otherwise the pairs count from 1. */
export function pairsOf(clues: Clue[], lastLine: number): Pick<Puzzle, 'pairs' | 'labels'> {
  if (clues.length === 0) throw new PuzzleError(m.noPairs, lastLine);
  const groups = new Map<string, Clue[]>();
  for (const clue of clues) {
    const group = groups.get(clue.label) ?? [];
    if (group.push(clue) > 2) throw new PuzzleError(m.tooOften({ label: clue.label }), clue.line);
    groups.set(clue.label, group);
  }
  const sorted = [...groups.values()].sort(([a], [b]) => rank(a.label) - rank(b.label));
  const pairs = sorted.map(([first, second]): [number, number] => {
    if (!second) throw new PuzzleError(m.onlyOnce({ label: first.label }), first.line);
    return [first.cell, second.cell];
  });
  const labels = sorted.map(([{ label }]) => rank(label));
  const areKept = labels[0] > 0 && labels.at(-1)! > labels.length && labels.at(-1)! <= LARGEST_LABEL;
  return areKept ? { pairs, labels } : { pairs };
}
