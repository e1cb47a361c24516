// Usage: npm run build [-- app | lib | server | frame | <tag> ...]. OUT_DIR names another folder than dist/.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type BuildOptions, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import { embedMessages } from '../src/hub/messages/embed.ts';
import { alias, optimization, worker } from './bundling.ts';
import { templateMinifier } from './minify.ts';
import { exactPlanck } from './planck/plugin.ts';
import { DIST, entryOf, ROOT, TAGS } from './project.ts';
import { inEveryLanguage } from './translations/files.ts';
import { embedTranslations, packageTranslations } from './translations/plugin.ts';

const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const EMBED = join(DIST, 'embed');
const LIB = join(DIST, 'lib');

const empty = (folder: string): void => rmSync(folder, { recursive: true, force: true });

/**
 * docs/embedding.md promises that an embed writes no globals. Lit has no option for that: it lists its copies on
 * `window`, and fills in `Symbol.metadata`. The package leaves Lit to the page, so only embeds are affected.
 */
const containLit: Plugin = {
  name: 'contain-lit',
  transform: {
    filter: { id: /node_modules\/@?lit.*\/(reactive-element|lit-html|lit-element)\.js$/ },
    handler: (code) =>
      `let litPropertyMetadata, metadataKey;${code}`
        .replace(/\w+\.\w+Versions\b/g, '({}).versions')
        .replace(/\w+\.(?=litPropertyMetadata)/g, '')
        .replaceAll('Symbol.metadata', 'metadataKey'),
  },
};

/** Lists a build's files, from which the Embed page packs a zip for a game portal. */
function writeFileList(name: string, built: unknown): void {
  const files = [built as Rolldown.RolldownOutput].flat().flatMap(({ output }) => output);
  writeFileSync(join(EMBED, name, 'files.json'), JSON.stringify(files.map(({ fileName }) => fileName)));
}

function buildEntries(
  entry: Record<string, string>,
  translations: Plugin,
  options: BuildOptions,
  workers: InlineConfig['worker'] = worker,
): Promise<unknown> {
  return build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    base: './',
    logLevel: 'warn',
    resolve: { alias },
    worker: workers,
    plugins: [templateMinifier, containLit, exactPlanck, translations],
    build: { lib: { entry, formats: ['es'] }, emptyOutDir: false, ...options },
  });
}

/** A build to each game, so that it shares no chunk and needs one request until `ready`. */
async function buildEmbed(tag: string): Promise<void> {
  empty(join(EMBED, tag));
  const built = await buildEntries({ [tag]: entryOf(tag) }, embedTranslations(tag), {
    outDir: EMBED,
    license: { fileName: `${tag}/licenses.md` },
    rolldownOptions: {
      optimization,
      // Lets lazy chunks import from the entry, which otherwise shrinks to a facade for a second file.
      preserveEntrySignatures: 'allow-extension',
      output: {
        minify: true,
        comments: false,
        chunkFileNames: `${tag}/[name]-[hash].js`,
        assetFileNames: 'assets/[name]-[hash][extname]',
      },
    },
  });
  writeFileList(tag, built);
}

/** One of the pages beside the embeds. It finds a game's script by its address, and bundles none. */
function buildEmbedPage(name: string): Promise<unknown> {
  empty(join(EMBED, name));
  const root = join(ROOT, 'src/embed');
  return build({
    root,
    configFile: false,
    publicDir: false,
    base: './',
    logLevel: 'warn',
    define: {
      GAME_TAGS: JSON.stringify(TAGS),
      NOT_LOADED: JSON.stringify(inEveryLanguage(embedMessages.notLoaded)),
    },
    build: {
      outDir: EMBED,
      emptyOutDir: false,
      assetsDir: name,
      modulePreload: false,
      rolldownOptions: { input: join(root, `${name}.html`) },
    },
  });
}

async function buildFrame(): Promise<void> {
  writeFileList('frame', await buildEmbedPage('frame'));
  await buildEmbedPage('examples');
}

/** A host's bundler copies a worker's file as it would a picture, and leaves behind any file that it imports. */
const wholeWorker = {
  ...worker,
  rolldownOptions: {
    ...worker.rolldownOptions,
    output: { ...worker.rolldownOptions.output, codeSplitting: false },
  },
};

async function buildLib(): Promise<void> {
  empty(LIB);
  const games = Object.fromEntries(TAGS.map((tag) => [tag, entryOf(tag)]));
  const entries = { ...games, puzzles: join(ROOT, 'src/puzzles/index.ts') };
  await buildEntries(
    entries,
    packageTranslations,
    {
      outDir: LIB,
      minify: false,
      license: { fileName: 'licenses.md' },
      rolldownOptions: {
        // Lit has a build of its own for Node, and a page should load only one Lit.
        external: /^lit($|\/)/,
        output: {
          // Leaves each `const` as written. Rewritten to `var`, as by default, the solvers take a third longer.
          topLevelVar: false,
          chunkFileNames: 'chunks/[name]-[hash].js',
          assetFileNames: 'assets/[name]-[hash][extname]',
        },
      },
    },
    wholeWorker,
  );
  // The compiler is slow to load, and no other target needs it.
  const { describePackage } = await import('./package/describe.ts');
  await describePackage(entries, LIB);
}

/** Node loads the package's dependencies from node_modules. All else goes in: the games' rules with their exact planck. */
async function buildServer(): Promise<void> {
  const sources = join(ROOT, 'src/server');
  const workers = readdirSync(sources, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('worker.ts'),
  );
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    resolve: { alias: { '#planck': 'planck' } },
    plugins: [exactPlanck],
    ssr: { noExternal: true, external: Object.keys({ ...dependencies, ...peerDependencies }) },
    build: {
      ssr: true,
      outDir: join(DIST, 'server'),
      emptyOutDir: true,
      license: { fileName: 'licenses.md' },
      rolldownOptions: {
        input: ['main.ts', ...workers].map((file) => join(sources, file)),
        // All in one folder, so that any chunk finds a worker beside itself.
        output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  });
}

const builders = new Map<string, () => Promise<unknown>>([
  ['app', () => build({ root: ROOT, logLevel: 'warn' })],
  ['lib', buildLib],
  ['server', buildServer],
  ['frame', buildFrame],
  ...TAGS.map((tag) => [tag, () => buildEmbed(tag)] as const),
]);

const asked = process.argv.slice(2);
if (asked.length === 0) empty(EMBED);
for (const target of asked.length > 0 ? asked : builders.keys()) {
  const builder = builders.get(target);
  if (!builder)
    throw new Error(`Cannot build "${target}". The targets are ${[...builders.keys()].join(', ')}.`);
  await builder();
  console.log(`Built ${target}`);
}
// After the app, so that its service worker does not precache the copy.
empty(join(DIST, 'app/embed'));
if (existsSync(EMBED)) cpSync(EMBED, join(DIST, 'app/embed'), { recursive: true });
