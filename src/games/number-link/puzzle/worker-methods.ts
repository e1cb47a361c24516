import { workerMethods } from '../../../board/worker/methods.ts';
import { baseKit } from './base-kit.ts';
import { hint } from './hint.ts';

export const methods = workerMethods(baseKit, hint);
