// How the app is cut into files. All of it is cached on the first visit, so few files that compress well beat many
// small ones. The cuts that remain keep games away from the home screen, and the DOM away from workers.
import type { Plugin, Rolldown } from 'vite';

const WORKER_URL = '?worker&url';

/** Vite builds each worker apart, with its own copy of what it imports. Here it is one more entry of the app. */
export const sharedWorkers: Plugin = {
  name: 'shared-workers',
  apply: 'build',
  enforce: 'pre',
  load: {
    filter: { id: /\?worker&url$/ },
    handler(id) {
      const file = this.emitFile({
        type: 'chunk',
        id: id.replace(WORKER_URL, ''),
        preserveSignature: 'allow-extension',
      });
      return `export default import.meta.ROLLUP_FILE_URL_${file}`;
    },
  },
};

/** Preloading needs a document, which a worker lacks. */
export const resolveDependencies = (
  _file: string,
  files: string[],
  { hostId }: { hostId: string },
): string[] => (/\/(worker|puzzles)-/.test(hostId) ? [] : files);

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

/** Whether a module that matches `root` is `id`, or imports it without waiting, however indirectly. */
function isNeededBy(root: RegExp, id: string, graph: Graph): boolean {
  const users = new Set([id]);
  for (const user of users) {
    if (root.test(user)) return true;
    for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  }
  return false;
}

const FIRST_PAINT = /index\.html$/;
const HOME = /src\/hub\/progress\.ts$/;
const WORKERS = /src\/games\/[^/]+\/(worker|study)\.ts$/;
const GAMES = /src\/(games\/[^/]+\/(index|rules\/definition)|hub\/stage\/scenes|element\/readers)\.ts$/;
const EXTRAS = /src\/(games\/[^/]+\/deferred|element\/dialogs\/dialogs|board\/deferred|audio\/engine)\.ts$/;
const SWITCHER = /src\/hub\/profiles\/switcher\.ts$/;
const PAGES = /src\/hub\/pages\//;

/** Null leaves the choice to the bundler. */
function chunkOf(id: string, graph: Graph): string | null {
  const neededBy = (root: RegExp): boolean => isNeededBy(root, id, graph);
  const game = id.includes('planck') ? 'pixel-bazooka' : /src\/games\/([^/]+)\//.exec(id)?.[1];
  if (id.endsWith('/worker.ts')) return null;
  if (neededBy(WORKERS)) {
    if (neededBy(FIRST_PAINT)) return 'base';
    return neededBy(HOME) || id.includes('src/core/') ? 'core' : 'puzzles';
  }
  if (neededBy(FIRST_PAINT)) return null;
  if (neededBy(HOME)) return 'progress';
  if (neededBy(GAMES)) return game ?? (/src\/(board|logic)\//.test(id) ? 'board' : 'engine');
  if (neededBy(EXTRAS)) return game ? `${game}-extras` : 'extras';
  if (neededBy(SWITCHER)) return 'switcher';
  return neededBy(PAGES) ? 'pages' : null;
}

export const codeSplitting = {
  includeDependenciesRecursively: false,
  groups: [{ name: chunkOf, debugName: 'by use' }],
};
