// Finds English written straight into a Lit template, on screens that the pseudo-language tests may not reach.

const WORD = /[a-z]{2}/i;
const SENTENCE = /^[A-Z][a-z]+\b/;
const SPOKEN_ATTRIBUTE = /\s(?:aria-label|aria-valuetext|title|placeholder|alt)="([^"]*)"/g;
const NOT_FOR_READING = /<(\w+)[^>]*\stranslate="no"[^>]*>[^]*?<\/\1\s*>|<[^>]*>|&\w+;/g;

/** The strings that an expression in a template can give directly, as in `done ? 'Done' : 'Play'`. */
function literalsOf(node) {
  if (node.type === 'ConditionalExpression') return [node.consequent, node.alternate].flatMap(literalsOf);
  if (node.type === 'LogicalExpression') return literalsOf(node.right);
  if (node.type === 'TemplateLiteral') return [node.quasis[0].value.cooked];
  return typeof node.value === 'string' ? [node.value] : [];
}

export const noLiteralText = {
  create: (context) => ({
    TaggedTemplateExpression(node) {
      if (node.tag.name !== 'html' && node.tag.name !== 'svg') return;
      const markup = node.quasi.quasis.map(({ value }) => value.cooked).join('\0');
      const attributes = [...markup.matchAll(SPOKEN_ATTRIBUTE)].map(([, value]) => value);
      const text =
        [...attributes, markup.replace(NOT_FOR_READING, ' ')].find((piece) => WORD.test(piece)) ??
        node.quasi.expressions.flatMap(literalsOf).find((piece) => SENTENCE.test(piece));
      if (!text) return;
      const words = text.replace(/[\s\0]+/g, ' ').trim();
      context.report({ node, message: `"${words}" belongs in a message catalogue.` });
    },
  }),
};
