export interface Embedding {
  tag: string;
  /** A toggle is there or not. An empty text is left out. */
  attributes: Record<string, string | boolean>;
  /** Colours and the typeface, each by its name after `--arcade-`. */
  look?: Record<string, string>;
  /** In pixels. Without one, the game fills its container. */
  width?: number;
  height: number;
}

type Pair = [name: string, value: string];

const escape = (text: string): string =>
  text.replace(/[&"<>]/g, (character) => (character === '&' ? '&amp;' : `&#${character.charCodeAt(0)};`));

const pairsOf = (values: Embedding['attributes'] = {}): Pair[] =>
  Object.entries(values).flatMap(([name, value]) => (value ? [[name, value === true ? '' : value]] : []));

const elementOf = (tag: string, attributes: Pair[]): string =>
  `<${tag} ${attributes.map(([name, value]) => (value ? `${name}="${escape(value)}"` : name)).join(' ')}></${tag}>`;

const boxOf = ({ width, height }: Embedding): string =>
  `${width ? `width: ${width}px; max-width: 100%` : 'width: 100%'}; height: ${height}px`;

export const styleOf = (embedding: Embedding): string =>
  [boxOf(embedding), ...pairsOf(embedding.look).map(([name, value]) => `--arcade-${name}: ${value}`)].join(
    '; ',
  );

export const attributesOf = ({ attributes }: Embedding): Pair[] => pairsOf(attributes);

/** What follows the `?` in the address of frame.html. */
export const frameQueryOf = ({ tag, attributes, look }: Embedding): string =>
  new URLSearchParams([['game', tag], ...pairsOf(attributes), ...pairsOf(look)]).toString();

/** `app` is the address of the page that the app runs in, which has the embeds beside it. */
export function snippetOf(embedding: Embedding, app: string): string {
  const { tag } = embedding;
  const script = new URL(`embed/${tag}.js`, app).href;
  const game = elementOf(tag, [...attributesOf(embedding), ['style', styleOf(embedding)]]);
  return `<script type="module" src="${escape(script)}"></script>\n${game}`;
}

/** The size is in attributes, which a CMS or a strict policy leaves alone where it would drop a `style`. */
export function frameSnippetOf(embedding: Embedding, app: string, title: string): string {
  const { width, height } = embedding;
  const source = new URL(`embed/frame.html?${frameQueryOf(embedding)}`, app).href;
  return elementOf('iframe', [
    ['src', source],
    ['title', title],
    ['width', String(width || '100%')],
    ['height', String(height)],
    ['frameborder', '0'],
    ['allow', 'clipboard-write; web-share; screen-wake-lock; fullscreen; gamepad'],
    // Tells the frame the page's whole address, for a daily's Share.
    ['referrerpolicy', 'no-referrer-when-downgrade'],
  ]);
}
