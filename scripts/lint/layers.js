import { locate, onImport, resolveImport } from './modules.js';

const ENGINE = ['core', 'progress', 'render', 'audio', 'storage'];

/** What each folder of src/ may import, beside itself. */
const MAY_IMPORT = {
  core: [],
  logic: ['core'],
  progress: ['core'],
  render: ['core'],
  audio: ['core'],
  storage: ['core', 'progress'],
  element: ENGINE,
  board: [...ENGINE, 'logic', 'element'],
  games: [...ENGINE, 'logic', 'element', 'board'],
  hub: [...ENGINE, 'logic', 'element', 'board'],
  embed: ['core', 'element'],
  puzzles: ['logic'],
  server: ['core', 'logic', 'progress'],
};

/** The files of a game that are open to the folders above it. All else is reached through its manifest. */
const OF_A_GAME = {
  hub: ['index.ts', 'rules/info.ts', 'card.svg', 'looks/shelves.ts'],
  puzzles: ['puzzle/kit.ts', 'puzzle/types.ts'],
  server: [],
};

function objection(from, to) {
  if (to.src !== from.src) return 'Nothing outside src/ may be imported.';
  if (to.layer !== 'games') {
    const allowed = to.layer === from.layer || MAY_IMPORT[from.layer].includes(to.layer);
    return allowed ? undefined : `${from.layer}/ may not import ${to.layer}/.`;
  }
  const [tag, ...file] = to.path;
  const isInAGame = from.layer === 'games' && from.path.length > 1;
  if (isInAGame) return tag === from.path[0] ? undefined : 'A game may not import another game.';
  const open = OF_A_GAME[from.layer];
  if (from.layer === 'games' || (open && to.path.join() === 'index.ts') || open?.includes(file.join('/')))
    return undefined;
  return open
    ? `${from.layer}/ reaches this through games/index.ts.`
    : `${from.layer}/ may not import games/.`;
}

export const layers = {
  create(context) {
    const from = locate(context.filename);
    if (!(from.layer in MAY_IMPORT)) {
      const message = `src/${from.layer} has no row in scripts/lint/layers.js.`;
      return { Program: (node) => context.report({ node, message }) };
    }
    return onImport((specifier, node) => {
      const file = resolveImport(context.filename, specifier);
      const message = file && objection(from, locate(file));
      if (message) context.report({ node, message });
    });
  },
};
