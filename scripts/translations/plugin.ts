// Turns translations/*.json into modules, which any bundler can follow and which need no `connect-src`.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { TRANSLATED } from '../../src/core/languages.ts';
import { entryOf, TAGS } from '../project.ts';
import { fileOf, readTranslation } from './files.ts';

const PREFIX = '\0translation/';
const LOGIC_SCOPES = ['board', 'logic'];
const APP_SCOPES = ['hub', 'server', 'achievements', 'missions'];

/** Says which messages a file holds, by the first word of their codes. */
type Part = (scope: string) => boolean;

const isLogicGame = (tag: string): boolean => existsSync(join(dirname(entryOf(tag)), 'puzzle'));
const inEveryGame: Part = (scope) => ![...APP_SCOPES, ...LOGIC_SCOPES, ...TAGS].includes(scope);
const inGame = (tag: string, scope: string): boolean =>
  scope === tag || (LOGIC_SCOPES.includes(scope) && isLogicGame(tag));

export const isTranslation = (id: string): boolean => id.startsWith(PREFIX);

/** The name of a language's chunk. */
export const chunkNameOf = (language: string): string => `language-${language}`;

function translations(parts: Record<string, Part>): Plugin {
  const loaders = (part: string): string[] =>
    TRANSLATED.map((language) => {
      const id = `${PREFIX}${part}/${chunkNameOf(language)}`;
      return `'${language}': () => import(${JSON.stringify(id)})`;
    });
  return {
    name: 'translations',
    enforce: 'pre',
    // oxlint-disable-next-line no-control-regex
    resolveId: { filter: { id: /^\0translation\// }, handler: (id) => id },
    load: {
      // oxlint-disable-next-line no-control-regex
      filter: { id: [/^\0translation\//, /src\/element\/translation-files\.ts$/] },
      handler(id) {
        if (!isTranslation(id)) {
          const tables = Object.keys(parts).map((part) => `'${part}': {${loaders(part).join()}}`);
          return `export const translationFiles = {${tables.join()}}`;
        }
        const [, part, name] = id.split('/');
        const language = TRANSLATED.find((each) => chunkNameOf(each) === name)!;
        this.addWatchFile(fileOf(language));
        const entries = Object.entries(readTranslation(language));
        const wanted = entries.filter(([code]) => parts[part](code.split('.')[0]));
        return `export default ${JSON.stringify(Object.fromEntries(wanted))}`;
      },
    },
  };
}

/** One file a language, since the hub shows text from every game. */
export const appTranslations = translations({ shared: () => true });

/** One file a language, so one request. */
export const embedTranslations = (tag: string): Plugin =>
  translations({ shared: (scope) => inEveryGame(scope) || inGame(tag, scope) });

/** The package's games share one file a language, and each has another. */
export const packageTranslations = translations({
  shared: inEveryGame,
  ...Object.fromEntries(TAGS.map((tag) => [tag, (scope: string) => inGame(tag, scope)])),
});
