export interface Embedding {
  tag: string;
  /** A toggle is there or not. An empty text is left out. */
  attributes: Record<string, string | boolean>;
  /** In pixels. Without one, the game fills its container. */
  width?: number;
  height: number;
}

const escape = (text: string): string =>
  text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);

export const boxOf = ({ width, height }: Embedding): string =>
  `${width ? `width: ${width}px; max-width: 100%` : 'width: 100%'}; height: ${height}px`;

export const attributesOf = ({ attributes }: Embedding): [string, string][] =>
  Object.entries(attributes).flatMap(([name, value]) => (value ? [[name, value === true ? '' : value]] : []));

/** `app` is the address of the page that the app runs in, which has the embeds beside it. */
export function snippetOf(embedding: Embedding, app: string): string {
  const { tag } = embedding;
  const script = new URL(`embed/${tag}.js`, app).href;
  const attributes = [...attributesOf(embedding), ['style', boxOf(embedding)]].map(([name, value]) =>
    value ? `${name}="${escape(value)}"` : name,
  );
  return `<script type="module" src="${escape(script)}"></script>\n<${tag} ${attributes.join(' ')}></${tag}>`;
}
