import minifyLitTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import MagicString from 'magic-string';
import { parseSync, type Plugin, Visitor } from 'vite';

const SOURCE = /\/src\/.*\.ts$/;
const GLSL_MARK = '/* glsl */';
const HOLE = '\0';

/**
 * Shaders are put together from fragments, which a GLSL parser would refuse, so this works on text.
 * `parts` are a template's strings. Nothing is known of what goes between or around them.
 */
export function minifyGlsl(parts: string[]): string[] {
  const squeeze = (code: string): string =>
    code.replace(/\s+/g, ' ').replace(/ ?([{}()[\];,=*/<>?:!&|^%]|(?<![+-] )[+-](?! [+-])) ?/g, '$1');
  return parts
    .join(HOLE)
    .replace(/\/\/.*|\/\*[^]*?\*\//g, ' ')
    .split(/(^[ \t]*#.*\n?)/m)
    .map((piece, index, pieces) => {
      if (index % 2 === 0) return squeeze(piece);
      // A directive needs a line of its own, and `#version` the very first.
      const first = index === 1 && pieces[0] === '';
      return `${first ? '' : '\n'}${piece.trimStart()}`;
    })
    .join('')
    .split(HOLE);
}

const minifyShaders = (): Plugin => ({
  name: 'minify-shaders',
  enforce: 'pre',
  transform: {
    filter: { id: SOURCE, code: GLSL_MARK },
    handler(code, id) {
      const edited = new MagicString(code);
      new Visitor({
        TemplateLiteral({ start, quasis }) {
          if (!code.slice(0, start).trimEnd().endsWith(GLSL_MARK)) return;
          const parts = minifyGlsl(quasis.map(({ value }) => value.raw));
          for (const [index, quasi] of quasis.entries()) {
            // In a TypeScript tree, a part's range includes its delimiters.
            const from = quasi.start + 1;
            if (quasi.value.raw) edited.update(from, from + quasi.value.raw.length, parts[index]);
          }
        },
      }).visit(parseSync(id, code).program);
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
    },
  },
});

/** Minifies what a JavaScript minifier sees only as strings: Lit's templates, and shaders. */
export const minifyTemplates = (): Plugin[] =>
  [
    minifyShaders(),
    { ...(minifyLitTemplates({ include: SOURCE, failOnError: true }) as Plugin), enforce: 'pre' as const },
  ].map((plugin) => ({ ...plugin, apply: 'build' }));
