import { pathHinter } from '../../../logic/hints/hinter.ts';
import type { Hinter } from '../../../logic/marks.ts';
import { explanations } from './explanations.ts';
import { findSolution, solve } from './solve.ts';
import { boardOf, techniquesOf } from './techniques.ts';
import type { Puzzle } from './types.ts';

export const hint: Hinter<Puzzle> = pathHinter({ explanations, boardOf, techniquesOf, findSolution, solve });
