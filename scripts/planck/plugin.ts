import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
import { patchPlanck } from './patch.ts';

const MATHS = normalizePath(fileURLToPath(new URL('../../src/core/maths.ts', import.meta.url)));

/** Patches planck in every bundle. It takes all of planck's builds, so that an unexpected one fails too. */
export const exactPlanck: Plugin = {
  name: 'exact-planck',
  transform: {
    filter: { id: /node_modules\/planck\/dist\// },
    handler: (source) => ({ code: patchPlanck(source, MATHS), map: null }),
  },
};
