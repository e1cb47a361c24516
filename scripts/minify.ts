// A JavaScript minifier sees Lit's templates and shaders only as strings. Lit's own minifier plugin skips shaders,
// and fails on our style sheets that hold a `${…}`. So all but whole style sheets are treated as text.
import { transform } from 'lightningcss';
import MagicString from 'magic-string';
import { type ESTree, parseSync, type Plugin, Visitor } from 'vite';

/** Takes and returns a template's text, with this character for each `${…}`. */
type Minifier = (text: string) => string;
const HOLE = '\0';

const GLSL_MARK = '/* glsl */';

/** Recent enough to keep nesting and `light-dark()` as written. Safari still gets its prefixes. */
const targets = { chrome: 123 << 16, firefox: 120 << 16, safari: (17 << 16) | (5 << 8) };

const collapse: Minifier = (text) => text.replace(/[ \t\r\n]+/g, ' ');

/** A space between tags can show, so one is kept. */
const html: Minifier = (text) => collapse(text.replace(/\n\s*>/g, '>'));

const css: Minifier = (text) =>
  text.includes(HOLE)
    ? collapse(text.replace(/\/\*[^]*?\*\//g, '')).replace(/ ?([{};]) ?|([:,]) /g, '$1$2')
    : transform({ filename: 'template.css', code: Buffer.from(text), minify: true, targets }).code.toString();

/** A directive needs a line of its own, and `a - -b` needs its space. */
const glsl: Minifier = (text) =>
  text
    .replace(/\/\/.*|\/\*[^]*?\*\//g, ' ')
    .split(/(^[ \t]*#.*\n?)/m)
    .map((piece, index, pieces) => {
      if (index % 2 === 1) return `${index === 1 && pieces[0] === '' ? '' : '\n'}${piece.trimStart()}`;
      return collapse(piece).replace(/ ?([{}()[\];,=*/<>?:!&|^%]) ?|(?<=\w) ([+-]) (?=[\w.(])/g, '$1$2');
    })
    .join('');

const TAGGED: Record<string, Minifier | undefined> = { html, svg: html, css };

export function minifyTemplates(code: string, file: string): MagicString {
  const edited = new MagicString(code);
  const rewrite = ({ quasis }: ESTree.TemplateLiteral, minify: Minifier): void => {
    const parts = minify(quasis.map(({ value }) => value.cooked).join(HOLE)).split(HOLE);
    if (parts.length !== quasis.length) throw new Error(`A comment in a template of ${file} holds a \${…}.`);
    for (const [index, { start, value }] of quasis.entries()) {
      const escaped = parts[index].replace(/\\|`|\$\{/g, '\\$&');
      // In a TypeScript tree, a part starts at its delimiter.
      if (value.raw) edited.update(start + 1, start + 1 + value.raw.length, escaped);
    }
  };
  new Visitor({
    TaggedTemplateExpression({ tag, quasi }) {
      const minify = tag.type === 'Identifier' && TAGGED[tag.name];
      if (minify) rewrite(quasi, minify);
    },
    TemplateLiteral(template) {
      if (code.slice(0, template.start).trimEnd().endsWith(GLSL_MARK)) rewrite(template, glsl);
    },
  }).visit(parseSync(file, code).program);
  return edited;
}

export const templateMinifier: Plugin = {
  name: 'minify-templates',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /\/src\/.*\.ts$/, code: '`' },
    handler(code, id) {
      const edited = minifyTemplates(code, id);
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
    },
  },
};
