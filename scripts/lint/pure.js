// Rules must give the same state in every engine, at any time. They are core/, logic/, and all that
// a game's rules/definition.ts imports, directly or not.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import ts from 'typescript';
import { locate, onImport, resolveImport } from './modules.js';

const LANGUAGE = new Set([...runInNewContext('Object.getOwnPropertyNames(globalThis)'), 'structuredClone']);
const WAYS_OUT = new Set(['globalThis', 'console', 'eval', 'Function']);
const CLOCKS_AND_LOCALES = new Set(['Date', 'Temporal', 'Intl']);
const EXACT_MATHS = /^(abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc|[A-Z\d_]+)$/;
const PACKAGES = new Set(['valibot', '#planck', '@schummar/icu-type-parser']);
/** Rules reach it only for the English of an error, which is no part of any state. */
const TRANSLATOR = join('core', 'translate.ts');
/** Browsers and Node both have these, and stored records or manifests need them. */
const FOR_RECORDS = new Set(['atob', 'btoa', 'TextDecoder', 'fflate', '@streamparser/json', '@mdi/js']);
const RULE_LAYERS = new Set(['core', 'logic']);

function reachableFrom(entry) {
  const files = new Set([entry]);
  for (const file of files) {
    if (!existsSync(file)) continue;
    for (const { fileName } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
      files.add(resolveImport(file, fileName) ?? file);
    }
  }
  return files;
}

function holdsRules(file) {
  const { src, layer, path } = locate(file);
  if (layer !== 'games' && layer !== 'board') return RULE_LAYERS.has(layer);
  const games = join(src, 'games');
  if (path.length === 1 && layer === 'games') return false;
  const tags = layer === 'games' ? [path[0]] : readdirSync(games);
  return tags.some((tag) => reachableFrom(join(games, tag, 'rules/definition.ts')).has(file));
}

function objectionToGlobal({ name, parent }, rules) {
  if (!rules && FOR_RECORDS.has(name)) return undefined;
  if (!LANGUAGE.has(name) || WAYS_OUT.has(name))
    return `${name} belongs to the host, and this file must run anywhere.`;
  if (!rules) return undefined;
  if (CLOCKS_AND_LOCALES.has(name)) return `Rules may not use ${name}. Count ticks.`;
  if (name !== 'Math') return undefined;
  const member = parent.type === 'MemberExpression' && !parent.computed ? parent.property.name : '*';
  return EXACT_MATHS.test(member)
    ? undefined
    : `Rules may not use Math.${member}. See core/maths.ts and random.ts.`;
}

export const pure = {
  create(context) {
    if (context.filename.endsWith(TRANSLATOR)) return {};
    const rules = holdsRules(context.filename);
    // progress/ and the manifests have no DOM either, but they work with dates.
    const { layer, path } = locate(context.filename);
    if (!rules && layer !== 'progress' && path.at(-1) !== 'manifest.ts') return {};

    const report = (node, message) => message && context.report({ node, message });
    const checkOperator = (node) => {
      if (rules && node.operator.startsWith('**')) report(node, 'Rules may not use **. Multiply or shift.');
    };
    return {
      ...onImport((specifier, node) => {
        const file = resolveImport(context.filename, specifier);
        const allowed = file
          ? !rules || holdsRules(file)
          : PACKAGES.has(specifier) || (!rules && FOR_RECORDS.has(specifier));
        if (!allowed) report(node, `${specifier} is not known to be free of the DOM and of clocks.`);
      }),
      BinaryExpression: checkOperator,
      AssignmentExpression: checkOperator,
      Program() {
        const { through, variables } = context.sourceCode.scopeManager.globalScope;
        for (const reference of [...through, ...variables.flatMap(({ references }) => references)]) {
          const { identifier, isValueReference } = reference;
          if (isValueReference) report(identifier, objectionToGlobal(identifier, rules));
        }
      },
    };
  },
};
