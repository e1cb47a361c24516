import { workerMethods } from '../../../board/worker/methods.ts';
import { hint } from './hint.ts';
import { numberLink } from './kit.ts';

export const methods = workerMethods(numberLink, hint);
