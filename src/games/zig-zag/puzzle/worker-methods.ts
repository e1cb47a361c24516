import { workerMethods } from '../../../board/worker/methods.ts';
import { hint } from './hint.ts';
import { zigZag } from './kit.ts';

export const methods = workerMethods(zigZag, hint);
