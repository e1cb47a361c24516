import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../project.ts';
import { customElementsJson } from './custom-elements.ts';
import { FRAMEWORKS, writeTypes } from './types.ts';

/** The package's entry points, as the compiler sees them. */
function readProgram(): ts.Program {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.lib.json'), (file) => ts.sys.readFile(file));
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  return ts.createProgram(fileNames, options);
}

/** Adds to the built `entries` what editors and type checkers read. */
export async function describePackage(entries: Record<string, string>, dir: string): Promise<void> {
  const program = readProgram();
  writeFileSync(join(dir, 'custom-elements.json'), customElementsJson(program));
  const typesOnly = { react: join(FRAMEWORKS, 'react.d.ts'), vue: join(FRAMEWORKS, 'vue.d.ts') };
  // So that a plain `import` of one is harmless.
  for (const name in typesOnly) writeFileSync(join(dir, `${name}.js`), 'export {};\n');
  await writeTypes(program, { ...entries, ...typesOnly }, dir);
}
