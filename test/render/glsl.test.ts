// GLSL leaves some calls undefined, and phone GPUs answer them differently from desktop ones.
// Each such call must be written so that its text alone shows it to be defined.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';

const SOURCE = join(import.meta.dirname, '../../src');

/** The call that `text` begins with. */
function parseCall(text: string): { name: string; args: string[]; length: number } | undefined {
  const name = /^\w+(?=\()/.exec(text)?.[0];
  if (!name) return undefined;
  const args: string[] = [];
  let depth = 0;
  let start = name.length + 1;
  for (const { 0: mark, index } of text.matchAll(/[(),]/g)) {
    if (depth === 1 && mark !== '(') {
      args.push(text.slice(start, index).trim());
      start = index + 1;
    }
    if (mark !== ',') depth += mark === '(' ? 1 : -1;
    if (depth === 0) return { name, args, length: index + 1 };
  }
  return undefined;
}

/** The least value that an expression plainly has. */
function leastOf(expression: string): number {
  const call = parseCall(expression);
  if (call?.length !== expression.length) return Number.isNaN(+expression) ? -Infinity : +expression;
  if (call.name === 'max') return Math.max(...call.args.map(leastOf));
  return call.name === 'abs' ? 0 : -Infinity;
}

const isNonZero = (expression: string): boolean =>
  leastOf(expression) > 0 || Number(/^(.+) == 0\. \? (.+) : \1$/.exec(expression)?.[2]) > 0;

const isWithinOne = (expression: string): boolean => parseCall(expression)?.args.slice(1).join() === '-1.,1.';

/** For computed edges, shift and scale the last argument. For computed bounds, use `min` and `max`. */
const IS_DEFINED: Record<string, (...args: string[]) => boolean> = {
  smoothstep: (low, high) => +low < +high,
  clamp: (_, low, high) => +low <= +high,
  pow: (base, exponent) => leastOf(base) > 0 || (leastOf(base) === 0 && leastOf(exponent) > 0),
  sqrt: (x) => leastOf(x) >= 0,
  inversesqrt: (x) => leastOf(x) > 0,
  log: (x) => leastOf(x) > 0,
  log2: (x) => leastOf(x) > 0,
  atan: (_, x = '1.') => isNonZero(x),
  asin: isWithinOne,
  acos: isWithinOne,
  // Divide by `max(length(v), 1e-6)` instead.
  normalize: () => false,
};

const CHECKED_NAME = new RegExp(`(?<![\\w.])(${Object.keys(IS_DEFINED).join('|')})\\(`, 'g');

const doubtfulCalls = (glsl: string): string[] =>
  [...glsl.matchAll(CHECKED_NAME)].flatMap(({ index }) => {
    const { name, args, length } = parseCall(glsl.slice(index))!;
    return IS_DEFINED[name](...args) ? [] : glsl.slice(index, index + length);
  });

/** The text of every string and template in a file. An interpolated value counts as unknown. */
function stringsIn(code: string): string[] {
  const strings: string[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isStringLiteralLike(node)) strings.push(node.text);
    if (ts.isTemplateExpression(node))
      strings.push([node.head.text, ...node.templateSpans.map(({ literal }) => literal.text)].join('$'));
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile('shader.ts', code, ts.ScriptTarget.Latest));
  return strings;
}

test('calls that may be undefined are told from those that cannot be', () => {
  const doubtful = [
    'smoothstep(.5, .2, x)',
    'smoothstep(1., 1., x)',
    'smoothstep(edge, 1., x)',
    'clamp(x, low, 1.)',
    'pow(.5 + .5 * sin(x), 2.)',
    'pow(abs(x) - 1., 2.)',
    'pow(abs(x), y)',
    'sqrt(max(x, -1.))',
    'log(abs(x))',
    'atan(p.y, p.x)',
    'acos(dot(a, b))',
    'normalize(p)',
  ];
  assert.deepEqual(doubtfulCalls(doubtful.join(' + ')), doubtful);
  const defined = 'smoothstep(-.1, 0., min(a, b)) + pow(max(0., f(x, y)), 2.) + atan(y, x == 0. ? 1e-9 : x)';
  assert.deepEqual(doubtfulCalls(defined), []);
});

test('no shader makes a call that may be undefined', () => {
  const shaderFiles = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => ({ path, code: readFileSync(join(SOURCE, path), 'utf8') }))
    .filter(({ code }) => /glsl|\bvec[234]\b/.test(code));
  assert.ok(shaderFiles.length > 10);
  const found = shaderFiles.flatMap(({ path, code }) =>
    stringsIn(code).flatMap((text) => doubtfulCalls(text).map((call) => `${path}: ${call}`)),
  );
  assert.deepEqual(found, []);
});
