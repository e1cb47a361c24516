// custom-elements.json. The analyzer reads the element classes and their comments. This keeps what a page can use.
import { create, ts as analyzerTs } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import type * as Manifest from 'custom-elements-manifest';
import ts from 'typescript';
import { entryOf, TAGS } from '../project.ts';

type Element = Manifest.CustomElementDeclaration;

const NOT_FOR_PAGES = ts.ModifierFlags.NonPublicAccessibilityModifier | ts.ModifierFlags.Override;

function analyse(program: ts.Program): Element[] {
  // The analyzer has its own version of TypeScript, so it parses the files again.
  const modules = program
    .getSourceFiles()
    .filter(({ isDeclarationFile }) => !isDeclarationFile)
    .map(({ fileName, text }) =>
      analyzerTs.createSourceFile(fileName, text, analyzerTs.ScriptTarget.Latest, true),
    );
  const analysed: Manifest.Package = create({ modules, plugins: litPlugin() });
  return analysed.modules.flatMap(({ declarations = [] }) => declarations as Element[]);
}

/** The analyzer has no type checker: it copies a type as written, and cannot tell an override. */
function forPages(program: ts.Program, element: Element): Element {
  const checker = program.getTypeChecker();
  const entry = checker.getSymbolAtLocation(program.getSourceFile(entryOf(element.tagName!))!)!;
  const instance = checker.getDeclaredTypeOfSymbol(checker.tryGetMemberInModuleExports(element.name, entry)!);
  const typeOf = (name: string): Manifest.Type => ({
    text: checker.typeToString(checker.getTypeOfSymbol(instance.getProperty(name)!)),
  });
  const isOffered = ({ name }: Manifest.ClassMember): boolean => {
    const declaration = instance.getProperty(name)?.valueDeclaration;
    return !!declaration && !(ts.getCombinedModifierFlags(declaration) & NOT_FOR_PAGES);
  };
  return {
    ...element,
    superclass: { name: 'LitElement', package: 'lit' },
    attributes: element.attributes?.map((attribute) => ({
      ...attribute,
      type: typeOf(attribute.fieldName!),
    })),
    members: element.members
      ?.filter(isOffered)
      .map((member) => (member.kind === 'field' ? { ...member, type: typeOf(member.name) } : member)),
    events: element.events?.map((event) => ({ ...event, type: { text: `GameEventMap['${event.name}']` } })),
  };
}

export function customElementsJson(program: ts.Program): string {
  const elements = analyse(program);
  const modules = TAGS.map((tag): Manifest.JavaScriptModule => {
    const element = elements.find(({ tagName }) => tagName === tag);
    if (!element) throw new Error(`No class has "@tagname ${tag}" in its comment.`);
    const path = `dist/lib/${tag}.js`;
    const declaration = { name: element.name, module: path };
    return {
      kind: 'javascript-module',
      path,
      declarations: [forPages(program, element)],
      exports: [
        { kind: 'js', name: element.name, declaration },
        { kind: 'custom-element-definition', name: tag, declaration },
      ],
    };
  });
  // `inheritedFrom` names source files, which the package does not have.
  const withoutSources = (key: string, value: unknown): unknown =>
    key === 'inheritedFrom' ? undefined : value;
  return JSON.stringify({ schemaVersion: '2.1.0', modules }, withoutSources, 2);
}
