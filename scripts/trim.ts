// Libraries set up, as they load, features that we never use. A bundler must keep those, so they are cut here.
import type { Plugin } from 'vite';

function trim(name: string, id: RegExp, cuts: RegExp[]): Plugin {
  const cut = (code: string, pattern: RegExp): string => {
    const shorter = code.replace(pattern, '');
    if (shorter === code) throw new Error(`This version of ${name} has nothing that matches ${pattern}.`);
    return shorter;
  };
  return {
    name: `trim-${name}`,
    apply: 'build',
    transform: { filter: { id }, handler: (code) => ({ code: cuts.reduce(cut, code), map: null }) },
  };
}

/** Code that read one of these tables, or a shader with one of these types of uniform, would throw. */
const twgl = trim('twgl', /twgl-full\.module\.js$/, [
  /^const (glTypeToTypedArray|formatInfo|attrTypeMap|attachmentsByFormat|renderbufferFormats) = \{\};\n(\{[^]*?^\}|(\1\[.*\n)+)/gm,
  /^typeMap\[(?!(FLOAT(_VEC\d)?|SAMPLER_2D)(\$\d)?\]).*$/gm,
  // No uniform pairs its texture with a sampler. Minified, the check for one makes garbage at each call.
  / && isType\(t, 'WebGLTexture'\)/,
]);

/** Live queries, their cache, and table hooks. Tabs hear of changes through `Database.announce`. */
const dexie = trim('dexie', /modern\/dexie\.mjs$/, [
  /^ +this\.use\((cacheExistingValues|cache|observability|hooks)Middleware\);$/gm,
  /^ {4}liveQuery,$/m,
]);

export const trimLibraries = [twgl, dexie];
