import { pathHinter } from '../../../logic/ladder/hinter.ts';
import type { Hinter } from '../../../logic/marks.ts';
import { boardOf, ladderOf } from './deductions.ts';
import { solve } from './solve.ts';
import type { Puzzle } from './types.ts';

export const hint: Hinter<Puzzle> = pathHinter({ boardOf, ladderOf, solve });
