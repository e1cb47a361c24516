// What the built files show at a glance. `npm run test:package` installs the package and uses it.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, relative } from 'node:path';
import { test } from 'node:test';
import { DIST, ROOT, TAGS } from '../../scripts/project.ts';
import { reachableScripts } from '../package/reachable-scripts.ts';

const { exports, dependencies, peerDependencies } = JSON.parse(
  readFileSync(join(ROOT, 'package.json'), 'utf8'),
);

const built = (path: string): string => join(DIST, relative('dist', path));

const matches = (code: string, pattern: RegExp): string[] => [...new Set(code.match(pattern))].toSorted();

const PACKAGES = /(?<=^import (?:.* from )?"|(?<!\{)\bimport\("|__require\(")(@[\w-]+\/)?[^./"][^/"]*/gm;

for (const tag of TAGS) {
  test(`pocket-arcade/${tag} has types, and brings in Lit but no other game, hub or server`, () => {
    const entry = built(exports['./*'].replace('*', tag));
    assert.ok(existsSync(entry.replace(/js$/, 'd.ts')));
    const scripts = reachableScripts(entry);
    const code = [...scripts.values()].join('\n');
    // The bundler heads each module with its path.
    assert.deepEqual(matches(code, /(?<=^\/\/.*src\/)(games\/[^/]+|hub|server)/gm), [`games/${tag}`]);
    assert.deepEqual(matches(code, PACKAGES), ['lit']);

    const workers = [...scripts.keys()].filter((path) => /assets.[^/\\]+$/.test(path));
    assert.equal(
      workers.length,
      Number(existsSync(join(ROOT, 'src/games', tag, 'worker.ts'))),
      'A worker is one file.',
    );
  });
}

test('the declarations import only packages that a consumer has', () => {
  const declarations = readdirSync(join(DIST, 'lib'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.d.ts'))
    .map((file) => readFileSync(join(DIST, 'lib', file), 'utf8'))
    .join('\n');
  assert.deepEqual(matches(declarations, /(?<=^import .*')(@[\w-]+\/)?\w[\w-]*/gm), ['lit', 'react', 'vue']);
});

const server = readdirSync(join(DIST, 'server'))
  .map((file) => readFileSync(join(DIST, 'server', file), 'utf8'))
  .join('\n');

test('the built server loads only packages that an install brings', () => {
  const loaded = matches(server, PACKAGES).filter((name) => !isBuiltin(name));
  assert.ok(loaded.includes('fastify'));
  assert.deepEqual(
    loaded.filter((name) => !(name in { ...dependencies, ...peerDependencies })),
    [],
  );
});

test('the built server has no trigonometry that engines round differently', () => {
  assert.ok(server.includes('planck/dist/planck.mjs'), 'It carries its own planck.');
  assert.equal(/Math\.(sin|cos|atan2)\b/.exec(server)?.[0], undefined);
});
