import { serveMind } from '../../board/mind.ts';
import { hint } from './puzzle/hint.ts';
import { zigZag } from './puzzle/kit.ts';

export const mind = serveMind(zigZag, hint);
