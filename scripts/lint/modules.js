import { dirname, relative, resolve, sep } from 'node:path';

/** Where a file stands in src/. `path` is the rest of the way: a game's tag, then its file. */
export function locate(file) {
  const src = file.slice(0, file.lastIndexOf(`${sep}src${sep}`) + `${sep}src`.length);
  const [layer, ...path] = relative(src, file).split(sep);
  return { src, layer, path };
}

/** The file that a relative import names. A package has none. */
export const resolveImport = (importer, specifier) =>
  specifier.startsWith('.') ? resolve(dirname(importer), specifier.replace(/\?.*/, '')) : undefined;

/** Visitors that call `check(specifier, node)` for every form of import. */
export function onImport(check) {
  const visit = (node) => {
    // A template such as `../games/${tag}/index.ts` is read with a star for each hole.
    const specifier = node.source?.value ?? node.source?.quasis?.map(({ value }) => value.raw).join('*');
    if (specifier) check(specifier, node);
  };
  return {
    ImportDeclaration: visit,
    ImportExpression: visit,
    ExportAllDeclaration: visit,
    ExportNamedDeclaration: visit,
    TSImportType: visit,
  };
}
