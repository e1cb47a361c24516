import { serveMind } from '../../board/mind.ts';
import { hint } from './puzzle/hint.ts';
import { arrowEscape } from './puzzle/kit.ts';

export const mind = serveMind(arrowEscape, hint);
