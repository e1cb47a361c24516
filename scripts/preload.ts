// A link to a game would fetch the app, run it, and only then learn of the game's files. This lists them in
// index.html, in a template for each game, and adds the script that picks one.
import { dirname, join } from 'node:path';
import { type HtmlTagDescriptor, normalizePath, type Plugin, type Rolldown } from 'vite';
import { baseOf, TRANSLATED } from '../src/core/languages.ts';
import { isExpansion } from '../src/core/setup.ts';
import { manifests } from '../src/games/index.ts';
import { ADD_ONS_CHUNK, HOME_CHUNK, STORAGE_CHUNK } from './chunks.ts';
import { entryOf, ROOT, TAGS } from './project.ts';
import { chunkNameOf } from './translations/plugin.ts';

const SCRIPT = normalizePath(join(ROOT, 'src/hub/preload.ts'));

type Chunk = Rolldown.OutputChunk;

const preloadLink = (file: string, as: string): HtmlTagDescriptor => ({
  tag: 'link',
  attrs: { rel: 'preload', as, crossorigin: true, href: `./${file}` },
});

function linksFor({ fileName, viteMetadata }: Chunk): HtmlTagDescriptor[] {
  return [
    { tag: 'link', attrs: { rel: 'modulepreload', href: `./${fileName}` } },
    ...[...viteMetadata!.importedCss].map((file) => preloadLink(file, 'style')),
  ];
}

function tagsFor(chunks: Chunk[], page: Chunk, regularFont: string): HtmlTagDescriptor[] {
  const withImports = (roots: Chunk[]): Chunk[] => {
    const found = new Set(roots);
    for (const { imports } of found)
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
    return [...found];
  };
  const named = (wanted: string): Chunk[] => chunks.filter(({ name }) => name === wanted);
  const inPage = withImports([page]);
  const template = (
    name: string,
    roots: Chunk[],
    loaded = inPage,
    ...others: HtmlTagDescriptor[]
  ): HtmlTagDescriptor => ({
    tag: 'template',
    attrs: { id: `preload-${name}` },
    injectTo: 'head',
    children: withImports(roots)
      .filter((chunk) => !loaded.includes(chunk))
      // HTTP/1.1 has six connections. The small files then wait their turn while the large ones keep the line busy.
      .toSorted((a, b) => b.code.length - a.code.length)
      .flatMap(linksFor)
      .concat(others),
  });
  const elementAndWorker = (tag: string): Chunk[] => {
    const element = normalizePath(entryOf(tag));
    return chunks.filter(
      ({ moduleIds, isEntry, facadeModuleId }) =>
        moduleIds.includes(element) || (isEntry && facadeModuleId?.startsWith(`${dirname(element)}/`)),
    );
  };
  /** What an expansion adds to its game's files. The one that a new player starts in is listed again, as `start`. */
  const expansionTemplates = manifests.flatMap((manifest) => {
    const { tag, modes, startMode } = manifest;
    const loaded = withImports([page, ...elementAndWorker(tag)]);
    const listAs = (name: string, mode?: string): HtmlTagDescriptor[] => {
      if (!mode || !isExpansion(manifest, mode)) return [];
      const entry = normalizePath(join(dirname(entryOf(tag)), mode, 'expansion.ts'));
      return [
        template(
          `${tag}-${name}`,
          chunks.filter(({ moduleIds }) => moduleIds.includes(entry)),
          loaded,
        ),
      ];
    };
    return [...Object.keys(modes).flatMap((mode) => listAs(mode, mode)), ...listAs('start', startMode)];
  });
  const script = chunks.find(({ facadeModuleId }) => facadeModuleId === SCRIPT)!;
  const src = `./${script.fileName}`;
  return [
    // First in the queue for a connection, though it can run only after the templates.
    {
      tag: 'link',
      attrs: { rel: 'modulepreload', href: src, fetchpriority: 'high' },
      injectTo: 'head-prepend',
    },
    ...TAGS.map((tag) => template(tag, elementAndWorker(tag))),
    ...expansionTemplates,
    ...TRANSLATED.map((language) => template(`language-${baseOf(language)}`, named(chunkNameOf(language)))),
    template('framed-pages', named(HOME_CHUNK), inPage, preloadLink(regularFont, 'font')),
    template('replay-screens', named(ADD_ONS_CHUNK)),
    template('storage', named(STORAGE_CHUNK)),
    { tag: 'script', attrs: { type: 'module', async: true, src }, injectTo: 'head' },
  ];
}

export const gamePreloader: Plugin = {
  name: 'game-preloader',
  apply: 'build',
  buildStart() {
    this.emitFile({ type: 'chunk', id: SCRIPT });
  },
  // The script gets its own copy of what it imports. A file shared with the app would cost a round trip.
  resolveId: {
    order: 'pre',
    filter: { id: /language-choice\.ts$/ },
    handler: (id, importer) =>
      importer === SCRIPT ? `${normalizePath(join(dirname(SCRIPT), id))}?copy` : null,
  },
  transformIndexHtml: {
    order: 'post',
    handler(_html, { bundle, chunk }) {
      const chunks = Object.values(bundle!).filter((file) => file.type === 'chunk');
      const regularFont = Object.keys(bundle!).find((file) => file.includes('poppins-latin-400'))!;
      return tagsFor(chunks, chunk!, regularFont);
    },
  },
};
