import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../project.ts';

/** The package's entry points, as the compiler sees them. */
export function readProgram(): ts.Program {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.lib.json'), (file) => ts.sys.readFile(file));
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  return ts.createProgram(fileNames, options);
}

export const hasFlag = (node: ts.Declaration, flags: ts.ModifierFlags): boolean =>
  (ts.getCombinedModifierFlags(node) & flags) !== 0;

export const isPublic = (member: ts.NamedDeclaration): boolean =>
  !hasFlag(member, ts.ModifierFlags.NonPublicAccessibilityModifier) &&
  !(member.name && ts.isPrivateIdentifier(member.name));
