// The declarations that ship: the public contract, and only the types that it reaches.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import ts from 'typescript';
import { ROOT } from '../project.ts';

const SOURCES = join(ROOT, 'src');
export const FRAMEWORKS = join(SOURCES, 'element/frameworks');

/** An element's protected members and type parameters are for games, and would bring in all of their types. */
const hideInternals: ts.TransformerFactory<ts.SourceFile | ts.Bundle> = (context) => (file) => {
  if (!ts.isSourceFile(file) || !file.fileName.endsWith('element.ts')) return file;
  const visit = (node: ts.Node): ts.Node | undefined => {
    if (ts.isTypeParameterDeclaration(node)) return undefined;
    if (ts.isClassElement(node))
      return ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Protected ? undefined : node;
    if (ts.isExpressionWithTypeArguments(node))
      return ts.factory.createExpressionWithTypeArguments(node.expression, undefined);
    return ts.visitEachChild(node, visit, context);
  };
  return ts.visitEachChild(file, visit, context);
};

/** Writes `<name>.d.ts` for each entry, which names a source file. */
export async function writeTypes(
  program: ts.Program,
  entries: Record<string, string>,
  dir: string,
): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'pocket-arcade-'));
  const staged = (source: string): string =>
    join(scratch, relative(SOURCES, source)).replace(/(\.d)?\.ts$/, '.d.ts');
  try {
    const stage = (file: string, text: string): void => ts.sys.writeFile(staged(file), text);
    program.emit(undefined, stage, undefined, true, { afterDeclarations: [hideInternals] });
    cpSync(FRAMEWORKS, staged(FRAMEWORKS), { recursive: true });
    const bundle = await rollup({
      input: Object.fromEntries(Object.entries(entries).map(([name, source]) => [name, staged(source)])),
      external: (id) => !id.startsWith('.') && !id.startsWith(scratch),
      treeshake: { moduleSideEffects: (_id, external) => !external },
      plugins: [dts()],
      logLevel: 'silent',
    });
    await bundle.write({ dir, chunkFileNames: 'chunks/[name].ts' });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
