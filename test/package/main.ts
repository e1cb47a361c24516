// Usage: npm run test:package. KEEP_DIR names a folder that keeps the two installs for the next run.
import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import { installBrowserIfMissing } from '../../scripts/browser.ts';
import { ROOT, TAGS } from '../../scripts/project.ts';
import { launchBlind } from '../support/browser.ts';
import { checkCommand } from './command.ts';
import { checkExample, checkHost } from './hosts.ts';
import { filesIn, install, type Project, projectAt, read, run, SOURCES } from './install.ts';
import { checkManifest } from './manifest.ts';
import { serveFiles, type Server, serveViteBuild, serveViteDev, writePages } from './pages.ts';

const scratch = process.env.KEEP_DIR ?? mkdtempSync(join(tmpdir(), 'pocket-arcade-'));
if (!process.env.KEEP_DIR) after(() => rmSync(scratch, { recursive: true }));

installBrowserIfMissing();
const [tarball, git] = await Promise.all(
  Object.entries(SOURCES).map(async ([name, publish]) => {
    const project = projectAt(join(scratch, name));
    if (!existsSync(project.installed)) await install(project.folder, publish);
    writePages(project);
    return project;
  }),
);

const ENTRIES = [...TAGS, 'puzzles', 'react', 'vue'];

const PUZZLES = `import { numberLink, zigZag, arrowEscape } from 'pocket-arcade/puzzles';
  for (const { generate, format, parse, solve } of [numberLink, zigZag, arrowEscape])
    console.log(solve(parse(format(generate({ width: 7, height: 6, seed: 'packed' })))).count);`;

describe('in Node', { concurrency: 2 }, () => {
  const npx = (...args: string[]): Promise<string> => run(tarball.folder, 'npx', '--no', '--', ...args);
  const packed = join(
    `${tarball.folder}-source`,
    `pocket-arcade-${JSON.parse(read(ROOT, 'package.json')).version}.tgz`,
  );

  test('types hold for the DOM, and refuse wrong uses', () => npx('tsc', '-p', 'plain').then());
  test('types hold in JSX, and refuse wrong uses', () => npx('tsc', '-p', 'react').then());
  test("types hold in Vue's templates, and refuse wrong uses", () => npx('vue-tsc', '-p', 'vue').then());
  test('publint has nothing to say', async () => assert.match(await npx('publint', packed), /All good/));
  test('Are The Types Wrong passes', () =>
    npx('attw', packed, '--config-path', join(ROOT, '.attw.json'), '--entrypoints', ...ENTRIES).then());
  for (const tag of TAGS) test(`the manifest is true of ${tag}`, () => checkManifest(tarball, tag));

  test('git gives the files, types and manifest that the tarball does', () => {
    const contents = ({ installed }: Project): string[] =>
      filesIn(join(installed, 'dist'))
        .map((file) =>
          /\.d\.ts$|custom-elements/.test(file)
            ? read(installed, 'dist', file)
            : file.replace(/-[\w-]{8}\.js$/, ''),
        )
        .toSorted();
    assert.deepEqual(contents(git), contents(tarball));
  });

  for (const [name, project] of Object.entries({ tarball, git })) {
    const node = (script: string): Promise<string> =>
      run(project.folder, process.execPath, '--input-type=module', '-e', script);

    test(`${name}: the install brings no bundled package, and none that is known to refuse Node 20`, () => {
      // content-disposition, which @fastify/static brings, asks for Node 22 but loads on 20.19. `checkCommand` runs it.
      assert.doesNotMatch(read(project.folder, 'install.log'), /cookie/);
      assert.ok(existsSync(join(project.folder, 'node_modules/@fastify/static')));
      for (const bundled of ['dexie', 'planck', 'twgl.js'])
        assert.ok(!existsSync(join(project.folder, 'node_modules', bundled)), bundled);
    });

    test(`${name}: every entry point imports in silence`, async () => {
      assert.equal(await node(ENTRIES.map((entry) => `import 'pocket-arcade/${entry}';`).join('')), '');
    });

    test(`${name}: puzzles generates, formats, parses and proves each kind of board`, async () => {
      assert.equal(await node(PUZZLES), '1\n1\n1\n');
    });

    test(`${name}: npx pocket-arcade serves the arcade`, (t) => checkCommand(t, project));
  }
});

/** Registers a test for each page, which all share one server. */
function hosts(title: string, start: () => Promise<Server>, pages: string[]): void {
  test(title, async (t) => {
    const server = await start();
    t.after(() => server.stop());
    const browser = await launchBlind();
    t.after(() => browser.close());
    for (const page of pages) {
      const url = `${server.url}${page}.html`;
      await t.test(page, (t) =>
        page.endsWith('example')
          ? checkExample(t, browser, url)
          : checkHost(t, browser, url, page !== 'embed'),
      );
    }
  });
}

const APPS = ['react', 'vue', 'react-example', 'vue-example'];

hosts('tarball: a plain page', () => serveFiles(tarball), ['embed', 'import-map']);
hosts('tarball: vite build', () => serveViteBuild(tarball), APPS);
hosts("tarball: Vite's dev server", () => serveViteDev(tarball), APPS);
// It has the same files as the tarball, so one page will do.
hosts('git: a plain page', () => serveFiles(git), ['import-map']);
