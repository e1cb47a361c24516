import { createHandler } from '../../board/worker/handler.ts';
import { generate } from './puzzle/generate.ts';

export const handle = createHandler(
  generate,
  () => import('./puzzle/worker-methods.ts'),
  () => import('./puzzle/packs/generate.ts'),
  () => import('./studio/worker-methods.ts'),
);
