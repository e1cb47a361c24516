import { workerMethods } from '../../../board/worker/methods.ts';
import { hint } from './hint.ts';
import { baseKit } from './base-kit.ts';

export const methods = workerMethods(baseKit, hint);
