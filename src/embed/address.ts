// Reads the address of frame.html. Anybody can write one, so only listed names with values of a known form pass.

/** The element checks these itself. */
const TEXTS = ['mode', 'level', 'size', 'seed', 'puzzle', 'start-mode', 'time-zone', 'theme', 'settings'];
/** These may stand without a value. */
const SWITCHES = ['daily', 'muted', 'autoplay', 'challenge'];
const COLOURS = ['accent', 'on-accent', 'surface', 'text', 'hud-text', 'scenery', 'board', 'path'];

// `CSS.supports` alone would not do: it accepts anything with `var()` in it, such as `var(--x, url(…))`.
const COLOUR = /^(#?\w+|(rgba?|hsla?|hwb|(ok)?l(ab|ch))\([\w .,%/-]+\))$/i;
const FONT = /^[\p{L}\p{M}\p{N} ,.'"_-]+$/u;
const BARE_HEX = /^[\da-f]{3,8}$/i;

export interface FrameRequest {
  attributes: Record<string, string>;
  /** Custom properties. */
  styles: Record<string, string>;
  /** Why each refused value was left out. */
  faults: string[];
}

/** A colour's `#`, if it is not escaped, starts the fragment. Any other fragment is a host's own, such as `#amp=1`. */
export const queryOf = ({ search, hash }: Pick<URL, 'search' | 'hash'>): string =>
  search.slice(1) + (search.endsWith('=') ? hash : '');

function colourOf(value: string): string | undefined {
  const colour = BARE_HEX.test(value) ? `#${value}` : value;
  return COLOUR.test(colour) && CSS.supports('color', colour) ? colour : undefined;
}

const fontOf = (value: string): string | undefined =>
  FONT.test(value) && CSS.supports('font-family', value) ? value : undefined;

function webAddressOf(value: string): string | undefined {
  try {
    const { protocol, username, password, href } = new URL(value);
    return /^https?:$/.test(protocol) && !username && !password ? href : undefined;
  } catch {
    return undefined;
  }
}

/** The frame has the app's origin, and a link must not read or write the saves of the app's players. */
const storageOf = (name: string | null): string => (name === 'off' ? name : `frame/${name || 'default'}`);

/** `page` is the address of the page around the frame, if the browser tells it. */
export function readRequest(query: URLSearchParams, page: string): FrameRequest {
  const request: FrameRequest = { attributes: {}, styles: {}, faults: [] };
  const { attributes, styles, faults } = request;
  function checked(name: string, kind: string, read: (value: string) => string | undefined): string | void {
    const given = query.get(name)?.trim();
    if (!given) return;
    return read(given) ?? void faults.push(`"${name}" must be ${kind}.`);
  }

  for (const name of [...TEXTS, ...SWITCHES]) {
    const value = query.get(name);
    if (value === null || (SWITCHES.includes(name) && ['false', '0'].includes(value))) continue;
    attributes[name] = value;
  }
  attributes.storage = storageOf(query.get('storage'));

  // A board's link needs a page that reads it, so only a daily falls back to the page around the frame.
  const link =
    checked('share-url', 'a whole http or https address', webAddressOf) ??
    ('daily' in attributes ? webAddressOf(page) : undefined);
  if (link) attributes['share-url'] = link;

  for (const name of [...COLOURS, 'font']) {
    const value =
      name === 'font' ? checked(name, 'a list of typefaces', fontOf) : checked(name, 'a colour', colourOf);
    if (value) styles[`--arcade-${name}`] = value;
  }
  return request;
}
