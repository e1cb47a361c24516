import { serveMind } from '../../board/mind.ts';
import { hint } from './puzzle/hint.ts';
import { numberLink } from './puzzle/kit.ts';

export const mind = serveMind(numberLink, hint);
