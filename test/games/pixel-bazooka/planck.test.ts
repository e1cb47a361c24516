import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { Rot } from '#planck';
import { build } from 'vite';
import { patchPlanck } from '../../../scripts/planck/patch.ts';
import { exactPlanck } from '../../../scripts/planck/plugin.ts';
import { atan2, cos, sin } from '../../../src/core/maths.ts';

const { resolve } = createRequire(import.meta.url);
const SOURCE = readFileSync(resolve('planck/dist/planck.mjs'), 'utf8');

test('planck uses the exact trigonometry, and the global Math keeps its own', () => {
  const turn = new Rot(1.5);
  assert.deepEqual([turn.s, turn.c, turn.getAngle()], [sin(1.5), cos(1.5), atan2(sin(1.5), cos(1.5))]);
  assert.notEqual(Math.sin(1.5), sin(1.5));
});

test('the patch fails if what it replaces is missing, or there is more of it', () => {
  for (const find of ['Math.sin', 'Math.cos', 'Math.atan2', 'Math.random', 'Object.create(Math)'])
    for (const changed of [SOURCE.replace(`= ${find};`, '= null;'), `${SOURCE}\nvar more = ${find};`])
      assert.throws(() => patchPlanck(changed, 'maths'), /Cannot patch planck: expected \d of/, find);
});

test('the patch fails if anything that engines may round differently is left', () => {
  const uses = ['Math.pow(a, b)', 'Math.sin(a)', 'Math.random()', 'Math["exp"](a)', 'use(Math)', 'a ** b'];
  for (const use of uses)
    assert.throws(() => patchPlanck(`${SOURCE}\n${use};`, 'maths'), /may differ between engines/, use);
});

test('a bundle that takes another build of planck fails', async () => {
  const lib = { entry: resolve('planck/dist/planck.min.js'), formats: ['es'] };
  await assert.rejects(
    build({ configFile: false, logLevel: 'silent', plugins: [exactPlanck], build: { write: false, lib } }),
    /Cannot patch planck/,
  );
});
