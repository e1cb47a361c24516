import { workerMethods } from '../../../board/worker/methods.ts';
import { hint } from './hint.ts';
import { arrowEscape } from './kit.ts';

export const methods = workerMethods(arrowEscape, hint);
