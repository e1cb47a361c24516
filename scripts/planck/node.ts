// `#planck` in Node, where no bundler runs: the same file as in the bundles, with the same patch.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type * as Planck from 'planck';
import { patchPlanck } from './patch.ts';

const file = createRequire(import.meta.url).resolve('planck/dist/planck.mjs');
const code = patchPlanck(
  readFileSync(file, 'utf8'),
  new URL('../../src/core/maths.ts', import.meta.url).href,
);
// Without a source URL, each line of a stack trace would quote the whole module.
const named = `${code.replace(/^\/\/# sourceMappingURL=.*$/m, '')}\n//# sourceURL=planck.mjs`;
const planck: typeof Planck = await import(
  `data:text/javascript;base64,${Buffer.from(named).toString('base64')}`
);

export const { BoxShape, EdgeShape, RevoluteJoint, Rot, Settings, World } = planck;
