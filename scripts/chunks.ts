// How the app is cut into files. The bundler alone makes a file for each combination of lazy imports that share
// code, and a game then needs dozens of requests. This groups modules more coarsely, by what imports them.
import { join, relative } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { entryOf, GAME_LIST, ROOT, TAGS } from './project.ts';
import { isTranslation } from './translations/plugin.ts';

const WORKER_URL = '?worker&url';
const SHELVES = '/looks/shelves.ts';
const FRAMED_PAGES = join(ROOT, 'src/hub/frame/framed-pages.ts');
const ADD_ONS = ['play/add-ons.ts', 'shared-run/screens.ts'].map((file) =>
  normalizePath(join(ROOT, 'src/hub/pages', file)),
);
const PACK_GENERATOR = '/puzzle/packs/generate.ts';
const STUDIO_METHODS = '/studio/worker-methods.ts';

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
        name: 'worker',
        preserveSignature: 'allow-extension',
      });
      return `export default import.meta.ROLLUP_FILE_URL_${file}`;
    },
  },
};

/** Preloading needs a document, so the chunks that run in a worker do none. */
export const resolveDependencies = (
  _file: string,
  files: string[],
  { hostId }: { hostId: string },
): string[] => (/\/(worker|puzzles)-/.test(hostId) ? [] : files);

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

/** Which modules each part of the app needs. */
function analyse(graph: Graph) {
  const staticImports = (id: string): string[] => graph.getModuleInfo(id)?.importedIds ?? [];
  const lazyImports = (id: string): string[] => graph.getModuleInfo(id)?.dynamicallyImportedIds ?? [];
  const allImports = (id: string): string[] => [...staticImports(id), ...lazyImports(id)];
  const reach = (roots: string[], importsOf = staticImports): Set<string> => {
    const found = new Set(roots.map(normalizePath));
    for (const id of found) for (const next of importsOf(id)) found.add(next);
    return found;
  };

  const games = TAGS.map((tag) => {
    const all = reach([entryOf(tag)], allImports);
    const workers = [...all].filter((id) => id.endsWith(WORKER_URL)).map((id) => id.replace(WORKER_URL, ''));
    const [atStart, atWorkerStart] = [reach([entryOf(tag)]), reach(workers)];
    const without = (...files: string[]): Set<string> =>
      reach(workers, (id) => allImports(id).filter((next) => !files.some((file) => next.endsWith(file))));
    const [withoutStudio, withoutPacks] = [without(STUDIO_METHODS), without(STUDIO_METHODS, PACK_GENERATOR)];
    return { tag, all, atStart, atWorkerStart, withoutStudio, withoutPacks, inWorker: without() };
  });
  const elements = TAGS.map((tag) => normalizePath(entryOf(tag)));
  const manifests = reach([GAME_LIST]);
  /** The hub's lazy imports of its own code: not the elements, nor their shelves, nor what manifests offer. */
  const hubImports = (id: string): string[] =>
    manifests.has(id)
      ? []
      : lazyImports(id).filter((next) => !elements.includes(next) && !next.endsWith(SHELVES));

  const entry = reach([join(ROOT, 'index.html')]);
  const firstPaint = reach([...entry, FRAMED_PAGES]);
  const hub = reach([...firstPaint], (id) => [...staticImports(id), ...hubImports(id)]);
  // The screen round a game is whatever else is lazily imported where an element is asked for.
  const loadsElement = (id: string): boolean => lazyImports(id).includes(elements[0]);
  const openers = [...hub].filter((id) => [id, ...staticImports(id)].some(loadsElement));
  const gameScreen = reach(openers.flatMap(hubImports));
  const addOns = reach(ADD_ONS);
  const lazyParts = [...hub]
    .filter((id) => !openers.includes(id) && !games.some(({ all }) => all.has(id)))
    .map((importer) => ({
      importer,
      modules: reach(hubImports(importer).filter((id) => !ADD_ONS.includes(id))),
    }));
  // The player's progress is the lazy part that the game's screen asks for, as well as the home screen.
  const lazyAtHome = new Set([...firstPaint].flatMap(hubImports));
  const lazyInGame = [...gameScreen, ...addOns].filter((id) => !firstPaint.has(id)).flatMap(hubImports);
  const progress = reach(lazyInGame.filter((id) => lazyAtHome.has(id)));
  return { games, entry, firstPaint, gameScreen, addOns, lazyParts, progress };
}

/** Dexie and the code that saves. A game waits for it only on a device that has a database. */
export const STORAGE_CHUNK = 'storage';

/** The home screen, and the frame round every page. */
export const HOME_CHUNK = 'home';

/** What loads once a game is on screen, and the screens of a replay. */
export const ADD_ONS_CHUNK = 'add-ons';

const LOADED_WITH_A_GAME: unknown[] = ['base', 'app', 'shared', 'engine'];

let usage: ReturnType<typeof analyse> | undefined;

/** Null leaves the choice to the bundler. A chunk imports only from those above it here, so none form a circle. */
function chunkOf(id: string, graph: Graph): string | null {
  const { isEntry, importers, importedIds } = graph.getModuleInfo(id)!;
  if (isEntry || isTranslation(id)) return null;
  const { games, entry, firstPaint, gameScreen, addOns, lazyParts, progress } = (usage ??= analyse(graph));
  const users = games.filter(({ all }) => all.has(id));
  const hubParts = lazyParts.filter(({ modules }) => modules.has(id));
  const logicGamesOnly =
    !gameScreen.has(id) && !addOns.has(id) && users.every(({ inWorker }) => inWorker.size > 0);

  // These hold only what some worker loads, and so nothing that needs the DOM.
  const workers = games.filter(({ inWorker }) => inWorker.has(id));
  if (workers.length > 0) {
    if (firstPaint.has(id) || !logicGamesOnly || hubParts.length > 0) return 'base';
    if (users.some(({ atStart }) => atStart.has(id))) return 'puzzles';
    if (!games.some(({ withoutPacks }) => withoutPacks.has(id))) {
      const part = games.some(({ withoutStudio }) => withoutStudio.has(id)) ? 'packs' : 'studio';
      return workers.length === 1 ? `puzzles-${part}-${workers[0].tag}` : `puzzles-${part}`;
    }
    const generators = games.filter(({ atWorkerStart }) => atWorkerStart.has(id));
    if (generators.length === 0) return 'puzzles-methods';
    return generators.length === 1 ? `puzzles-${generators[0].tag}` : 'puzzles';
  }
  if (firstPaint.has(id)) {
    if (entry.has(id) || gameScreen.has(id) || users.length > 0) return 'app';
    return addOns.has(id) ? 'manifests' : HOME_CHUNK;
  }
  const isNeededToPlay = gameScreen.has(id) || users.some(({ atStart }) => atStart.has(id));
  if (isNeededToPlay ? hubParts.length > 0 : addOns.has(id) && users.length > 0) return 'shared';
  if (gameScreen.has(id)) return 'engine';
  if (isNeededToPlay) {
    if (users.length === 1) return users[0].tag;
    return logicGamesOnly ? 'board' : 'engine';
  }
  if (addOns.has(id)) return hubParts.length > 0 ? 'sharing' : ADD_ONS_CHUNK;
  if (progress.has(id)) return users.length > 0 ? STORAGE_CHUNK : 'progress';
  if (hubParts.length > 0 && users.length > 0) return null;
  if (hubParts.length > 1) return 'hub';
  // What one module imports lazily, as the list of pages does, compresses better as one file.
  if (hubParts.length === 1) return relative(join(ROOT, 'src'), hubParts[0].importer).replace(/\W/g, '-');
  // A lazy import that brings no other new module is not worth a request.
  if (users.length < games.length || importers.length > 0) return null;
  const needed = importedIds
    .map((next) => chunkOf(next, graph))
    .filter((chunk) => !LOADED_WITH_A_GAME.includes(chunk));
  if (needed.length === 0) return 'engine';
  return needed.every((chunk) => chunk === STORAGE_CHUNK) ? STORAGE_CHUNK : null;
}

export const codeSplitting = {
  includeDependenciesRecursively: false,
  groups: [{ name: chunkOf, debugName: 'by use' }],
};
