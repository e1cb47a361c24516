import assert from 'node:assert/strict';
import { test } from 'node:test';
import { minifyTemplates } from '../../scripts/minify.ts';

const minify = (code: string) => minifyTemplates(code, 'sample.ts').toString();

test('markup keeps one space between words and tags, and nested templates shrink too', () => {
  assert.equal(
    minify('/* é */ html`<b\n  .aB=${x}\n  >a</b>\n  ${html`<i>\n  b </i>`}`'),
    '/* é */ html`<b .aB=${x}>a</b> ${html`<i> b </i>`}`',
  );
});

test('a style sheet keeps its escapes, descendant spaces and holes', () => {
  assert.equal(minify('css`a :hover {\n  top: 0px; /* why */\n}`'), 'css`a :hover{top:0}`');
  assert.equal(minify('css`.a\\\\:b { top: 0 }`'), 'css`.a\\\\:b{top:0}`');
  assert.equal(minify('css`a {\n  top: calc(1px + ${x}px);\n}`'), 'css`a{top:calc(1px + ${x}px);}`');
});

test('a shader keeps its directives on their own lines, and its signs apart', () => {
  assert.equal(
    minify('/* glsl */ `#version 300 es\nint a = b - -c + d; // why\n  #define E (1)\nint ${f} = 2;`'),
    '/* glsl */ `#version 300 es\nint a=b - -c+d;\n#define E (1)\nint ${f}=2;`',
  );
});

test('other templates are left alone', () => {
  const code = '`a  b`; raw`c  d`';
  assert.equal(minify(code), code);
});

test('a hole inside a comment is refused', () => {
  assert.throws(() => minify('/* glsl */ `// ${x}\n`'), /comment in a template of sample\.ts/);
});
