import { pathHinter, type Sentences } from '../../../logic/deduction/hinter.ts';
import type { Hinter } from '../../../logic/marks.ts';
import { hintMessages as m } from '../messages/hints.ts';
import { findSolution, solve } from './solve.ts';
import { boardOf, techniquesOf } from './techniques.ts';
import type { Puzzle } from './types.ts';

export const sentences: Sentences = {
  bans: (params) => ({
    'other-number': m.otherNumber,
    meet: m.meet,
    'beside-itself': m.besideItself(params),
    'corner-chain': m.cornerChain(params),
  }),
  lookAhead: m.lookAhead,
};

export const hint: Hinter<Puzzle> = pathHinter({ sentences, boardOf, techniquesOf, findSolution, solve });
