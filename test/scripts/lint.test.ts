import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/project.ts';

const LAYERS = 'arcade(layers)';
const PURE = 'arcade(pure)';
const TEXT = 'arcade(no-literal-text)';
const CYCLE = 'import(no-cycle)';
const value = (expression: string) => `export const x = ${expression};`;
const from = (path: string) => `export { x } from '${path}';`;

/** A folder of src/, a file's code, and the one rule that must object to it, if any. */
const CASES: [folder: string, code: string, rule?: string][] = [
  ...[
    'random()',
    'sin(1)',
    'cos(1)',
    'tan(1)',
    'atan2(1, 2)',
    'pow(2, 3)',
    'exp(1)',
    'log(2)',
    'hypot(1, 2)',
  ].map((call): [string, string, string] => ['core', value(`Math.${call}`), PURE]),
  ['core', value('2 ** 3'), PURE],
  ['core', 'export let x = 2; x **= 2;', PURE],
  ['core', 'export const { sin } = Math;', PURE],
  ['core', value('Date.now()'), PURE],
  ['core', value('performance.now()'), PURE],
  ['core', value('setTimeout(() => 0)'), PURE],
  ['core', value('document.title'), PURE],
  ['core', value('globalThis.innerWidth'), PURE],
  ['core', from('lit'), PURE],
  ['core', value('Math.sqrt(Math.PI) as Readonly<number>')],
  ['logic', value('Math.random()'), PURE],
  ['progress', value('window.name'), PURE],
  ['progress', value('new Date(0)')],
  ['games/a/reached', value('Math.sin(1)'), PURE],
  ['games/a/reached', from('../../../render/x.ts'), PURE],
  ['games/a', value('Math.sin(Date.now()) ** innerWidth')],

  ['render', from('../audio/x.ts'), LAYERS],
  ['render', value("import('../storage/x.ts')"), LAYERS],
  ['render', "export type { X } from '../element/x.ts';", LAYERS],
  ['render', from('../core/x.ts')],
  ['render', from('../../test/x.ts'), LAYERS],
  ['storage', from('../progress/x.ts')],
  ['element', from('../logic/x.ts'), LAYERS],
  ['element', from('../games/a/definition.ts'), LAYERS],
  ['games/a', from('../b/definition.ts'), LAYERS],
  ['games/a', from('../../hub/x.ts'), LAYERS],
  ['games/a', from('../../board/x.ts')],
  ['hub', from('../games/a/view.ts'), LAYERS],
  ['hub', from('../games/a/index.ts')],
  ['server', from('../games/a/index.ts'), LAYERS],
  ['server', from('../games/a/rules/definition.ts'), LAYERS],
  ['server', from('../games/index.ts')],
  ['element', from('../games/index.ts'), LAYERS],
  ['games/a', from('../index.ts'), LAYERS],
  ['unlisted', value('1'), LAYERS],

  ['render', "import type { X as Y } from './circle.ts'; export type X = Y[];", CYCLE],

  ['hub', value('html`<p>Well done</p>`'), TEXT],
  ['hub', value('html`<p>${t(m.level)} of ${count}</p>`'), TEXT],
  ['hub', value('html`<button aria-label="Close ${name}"></button>`'), TEXT],
  ['hub', value("html`<p>${done ? 'Done' : t(m.play)}</p>`"), TEXT],
  [
    'hub',
    value(
      'html`<p class="wide ${kind}" title=${t(m.tip)}>${t(m.done)} · <code translate="no">npm start</code></p>`',
    ),
  ],

  ['render', 'export function x() { return 1; }', 'typescript(explicit-function-return-type)'],
];

function lintCases(): { filename: string; code: string }[] {
  const project = mkdtempSync(join(tmpdir(), 'pocket-arcade-'));
  const write = (path: string, code: string) => {
    const file = join(project, 'src', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, code);
  };
  for (const [index, [folder, code]] of CASES.entries()) write(`${folder}/${index}.ts`, code);
  const reached = CASES.map(([folder], index) =>
    folder.endsWith('reached') ? `import './reached/${index}.ts';` : '',
  );
  write('games/a/rules/definition.ts', "import '../rules.ts';");
  write(
    'render/circle.ts',
    `export type { X } from './${CASES.findIndex(([, , rule]) => rule === CYCLE)}.ts';`,
  );
  write('games/a/rules.ts', reached.join(''));

  const oxlint = [
    join(ROOT, 'node_modules/oxlint/bin/oxlint'),
    '-f',
    'json',
    '-c',
    join(ROOT, '.oxlintrc.json'),
  ];
  const { stdout } = spawnSync(process.execPath, oxlint, { cwd: project, encoding: 'utf8' });
  rmSync(project, { recursive: true });
  return JSON.parse(stdout).diagnostics;
}

const diagnostics = lintCases();

for (const [index, [folder, code, rule]] of CASES.entries()) {
  test(`the linter ${rule ? 'refuses' : 'allows'} in ${folder}/: ${code}`, () => {
    const found = diagnostics.filter(({ filename }) => basename(filename) === `${index}.ts`);
    assert.deepEqual(
      found.map((diagnostic) => diagnostic.code),
      rule ? [rule] : [],
    );
  });
}
