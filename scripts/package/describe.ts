import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifestOf } from './manifest.ts';
import { readProgram } from './program.ts';
import { FRAMEWORKS, writeTypes } from './types.ts';

/** Adds to the built `entries` what editors and type checkers read. */
export async function describePackage(entries: Record<string, string>, dir: string): Promise<void> {
  const program = readProgram();
  writeFileSync(join(dir, 'custom-elements.json'), JSON.stringify(manifestOf(program), null, 2));
  const typesOnly = { react: join(FRAMEWORKS, 'react.d.ts'), vue: join(FRAMEWORKS, 'vue.d.ts') };
  // So that a plain `import` of one is harmless.
  for (const name in typesOnly) writeFileSync(join(dir, `${name}.js`), 'export {};\n');
  await writeTypes(program, { ...entries, ...typesOnly }, dir);
}
