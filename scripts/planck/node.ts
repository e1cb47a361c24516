// `#planck` in Node, where no bundler runs: planck's own file, compiled with a `Math` of its own.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import type * as Planck from 'planck';
import { atan2, cos, sin } from '../../src/core/maths.ts';

const filename = createRequire(import.meta.url).resolve('planck');
const exactMath = Object.assign(Object.create(Math), { atan2, cos, sin });
const planck = {} as typeof Planck;

compileFunction(readFileSync(filename, 'utf8'), ['module', 'exports', 'Math'], { filename })(
  {},
  planck,
  exactMath,
);

export const { BoxShape, EdgeShape, RevoluteJoint, Rot, Settings, World } = planck;
