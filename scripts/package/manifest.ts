// custom-elements.json. The compiler gives the members and their types, and the classes' comments give the rest.
import type * as Manifest from 'custom-elements-manifest';
import ts from 'typescript';
import { entryOf, TAGS } from '../project.ts';
import { hasFlag, isPublic } from './program.ts';

type Member = ts.PropertyDeclaration | ts.GetAccessorDeclaration | ts.MethodDeclaration;

/** Our own classes in an element's line, from the base down. */
function lineOf(checker: ts.TypeChecker, type: ts.Type): ts.ClassDeclaration[] {
  const declaration = type.symbol.valueDeclaration as ts.ClassDeclaration;
  if (declaration.getSourceFile().isDeclarationFile) return [];
  const [base] = checker.getDeclaredTypeOfSymbol(type.symbol).getBaseTypes()!;
  return [...lineOf(checker, base), declaration];
}

/** Reads comment lines of the form `@tag name - description`. */
const tagged = (line: ts.ClassDeclaration[], tag: string): { name: string; description: string }[] =>
  line
    .flatMap((declaration) => ts.getJSDocTags(declaration))
    .filter(({ tagName }) => tagName.text === tag)
    .map(({ comment }) => {
      const [name, description] = ts.getTextOfJSDocComment(comment)!.split(' - ');
      return { name, description };
    });

const commentOn = (checker: ts.TypeChecker, { name }: ts.NamedDeclaration): string =>
  ts.displayPartsToString(checker.getSymbolAtLocation(name!)!.getDocumentationComment(checker));

const typeOf = (checker: ts.TypeChecker, node: ts.Node): Manifest.Type => ({
  text: checker.typeToString(checker.getTypeAtLocation(node)),
});

/** What a page uses: not Lit's hooks, which are overrides. */
const isOffered = (member: ts.ClassElement): member is Member =>
  member.name !== undefined &&
  isPublic(member) &&
  !hasFlag(member, ts.ModifierFlags.Override | ts.ModifierFlags.Static);

function describeMember(checker: ts.TypeChecker, member: Member): Manifest.ClassMember {
  const common = { name: member.name.getText(), description: commentOn(checker, member) };
  if (!ts.isMethodDeclaration(member))
    return {
      kind: 'field',
      ...common,
      type: typeOf(checker, member),
      ...(ts.isGetAccessor(member) && { readonly: true }),
    };
  return {
    kind: 'method',
    ...common,
    parameters: member.parameters.map((node) => ({ name: node.name.getText(), type: typeOf(checker, node) })),
    return: { type: typeOf(checker, member.type!) },
  };
}

/** The attribute of each entry in Lit's `properties`. */
function attributesOf(line: ts.ClassDeclaration[]): Map<string, string> {
  const entriesOf = (node: ts.Expression | undefined): ts.PropertyAssignment[] =>
    (node as ts.ObjectLiteralExpression).properties.filter(ts.isPropertyAssignment);
  const entries = line
    .flatMap(({ members }) => members.filter(ts.isPropertyDeclaration))
    .filter(({ name }) => name.getText() === 'properties')
    .flatMap(({ initializer }) => entriesOf(initializer));
  return new Map(
    entries.map(({ name, initializer }) => {
      const renamed = entriesOf(initializer).find((option) => option.name.getText() === 'attribute');
      return [name.getText(), (renamed?.initializer as ts.StringLiteral | undefined)?.text ?? name.getText()];
    }),
  );
}

function describeModule(program: ts.Program, tag: string): Manifest.JavaScriptModule {
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(entryOf(tag))!)!,
  );
  const element = exported
    .map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol))
    .find(({ flags }) => flags & ts.SymbolFlags.Class)!;
  const line = lineOf(checker, checker.getDeclaredTypeOfSymbol(element));
  const attributes = attributesOf(line);
  const members = line
    .flatMap(({ members }) => members.filter(isOffered))
    .map((member) => describeMember(checker, member));

  const path = `dist/lib/${tag}.js`;
  const declaration: Manifest.CustomElementDeclaration = {
    kind: 'class',
    customElement: true,
    name: element.name,
    tagName: tag,
    description: commentOn(checker, line.at(-1)!),
    superclass: { name: 'LitElement', package: 'lit' },
    attributes: [...attributes].map(([fieldName, name]) => {
      const { description, type } = members.find(
        (member) => member.name === fieldName,
      ) as Manifest.ClassField;
      return { name, fieldName, description, type };
    }),
    members: members.map((member) => ({ ...member, attribute: attributes.get(member.name) })),
    events: tagged(line, 'fires').map((event) => ({
      ...event,
      type: { text: `GameEventMap['${event.name}']` },
    })),
    slots: tagged(line, 'slot'),
    cssParts: tagged(line, 'csspart'),
    cssProperties: tagged(line, 'cssprop'),
  };
  const reference = { name: element.name, module: path };
  return {
    kind: 'javascript-module',
    path,
    declarations: [declaration],
    exports: [
      { kind: 'js', name: element.name, declaration: reference },
      { kind: 'custom-element-definition', name: tag, declaration: reference },
    ],
  };
}

export const manifestOf = (program: ts.Program): Manifest.Package => ({
  schemaVersion: '2.1.0',
  modules: TAGS.map((tag) => describeModule(program, tag)),
});
