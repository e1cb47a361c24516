// The package as npm would pack it, in a project of its own.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { after, test } from 'node:test';
import { DIST, ROOT, TAGS } from '../../scripts/project.ts';

const project = mkdtempSync(join(tmpdir(), 'pocket-arcade-'));
after(() => rmSync(project, { recursive: true }));

const installed = join(project, 'node_modules/pocket-arcade');
const { files, dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
cpSync(join(ROOT, 'package.json'), join(installed, 'package.json'));
for (const path of files)
  cpSync(join(DIST, relative('dist', path)), join(installed, path), { recursive: true });
for (const name of Object.keys(dependencies)) {
  symlinkSync(join(ROOT, 'node_modules', name), join(project, 'node_modules', name), 'junction');
}

for (const tag of TAGS) {
  test(`pocket-arcade/${tag} imports in Node`, () => {
    const script = `await import('pocket-arcade/${tag}'); console.log(typeof customElements.get('${tag}'));`;
    const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: project });
    assert.equal(String(output).trim(), 'function');
  });
}

test('pocket-arcade/puzzles generates, formats, parses and proves each kind of board in Node', () => {
  const script = `import { numberLink, zigZag, arrowEscape } from 'pocket-arcade/puzzles';
    for (const { generate, format, parse, solve } of [numberLink, zigZag, arrowEscape])
      console.log(solve(parse(format(generate({ width: 7, height: 6, seed: 'packed' })))).count);`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: project });
  assert.equal(String(output), '1\n1\n1\n');
});

test('each entry point brings the types of its element', () => {
  const uses = TAGS.map(
    (tag) => `import 'pocket-arcade/${tag}'; document.createElement('${tag}').score.toFixed();`,
  );
  writeFileSync(join(project, 'use.mts'), uses.join('\n'));
  const tsc = [
    join(ROOT, 'node_modules/typescript/bin/tsc'),
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    'use.mts',
  ];
  const { stdout, status } = spawnSync(process.execPath, tsc, { cwd: project, encoding: 'utf8' });
  assert.deepEqual({ stdout, status }, { stdout: '', status: 0 });
});
