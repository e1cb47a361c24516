// A link's parameters stand between `begin=1` and `end=1`. Without the second, the link was cut. Punctuation
// that a link detector drops or adds touches only that last value, which nothing reads.

const BEGIN = 'begin=1';
/** It has a value because GitHub's detector takes `&end;` for an HTML entity. */
const END = 'end=1';

/** linkify-it, the detector of many chat apps, reads no further. */
export const LONGEST_LINK = 10_000;

/** As a form does, and also what a chat app reads as emphasis or a link detector as the end. */
const encode = (value: string): string =>
  encodeURIComponent(value.replace(/\p{Cs}/gu, '\uFFFD'))
    .replace(/[!'()*~]|\.(?=\.)/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll('%20', '+');

/** Leaves a broken escape as it is. */
const decode = (value: string): string =>
  value.replaceAll('+', ' ').replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });

/** Adds parameters to an address, which may have some of its own. */
export function linkTo(address: string, parameters: Record<string, string>): string {
  const query = Object.entries(parameters)
    .map(([name, value]) => `${name}=${encode(value)}`)
    .join('&');
  if (!query) return address;
  const hasQuery = address.slice(address.indexOf('#') + 1).includes('?');
  return `${address}${hasQuery ? '&' : '?'}${BEGIN}&${query}&${END}`;
}

/** Leaves out the spaces that only line up a board's columns, since chat apps cut long links. */
export const puzzleLink = (address: string, puzzle: string): string =>
  linkTo(address, { puzzle: puzzle.replace(/ +/g, ' ') });

export interface LinkQuery {
  /** Without the punctuation that followed it. */
  text: string;
  get: (name: string) => string | undefined;
  isCut: boolean;
}

/** Values that never end in punctuation, and what follows one at the end of a sentence. */
const PUNCTUATED =
  /((?:^|&)(?:(?:mode|level|size|join)=[\w-]*[a-z\d]|seed=daily-[\d-]{10}))(?:[^a-z\d&%]|%[\da-f]{2})+$/i;

/** A link with no `begin` shows a cut only by half an escape, or by a last row that stops after a space. */
function looksCut(puzzle: string): boolean {
  const [above, last] = puzzle.split('\n').slice(-2);
  const cellsIn = (row: string): number => row.split(/[^\s|]+/).length;
  const lacksCell = last?.endsWith(' ') && !/[a-z]{2}/i.test(puzzle) && cellsIn(last) < cellsIn(above);
  return lacksCell || /%[\dA-F]?$/.test(puzzle);
}

/** Reads what follows the `?` of a link. */
export function readQuery(given: string): LinkQuery {
  const text = given.replace(PUNCTUATED, '$1');
  const pairs = text.split('&').map((pair) => pair.split('='));
  const get = (name: string): string | undefined => {
    const pair = pairs.find(([key]) => key === name);
    return pair && decode(pair.slice(1).join('='));
  };
  const isCut =
    get('begin') === undefined
      ? BEGIN.startsWith(text) || looksCut(get('puzzle') ?? '')
      : get('end') === undefined;
  return { text, get, isCut };
}

/** Finds one of our links in pasted text, which may have words round it and line breaks in it. */
export function findLink(pasted: string): LinkQuery | undefined {
  // A comment in a board's text may say where the board came from.
  const text = pasted.replace(/^[ \t]*#(?!\/).*/gm, '').trim();
  const joined = text.replace(/[\s\p{Cf}]/gu, '');
  const found =
    /[?&](begin=1(?:.*?&end=|.*))/.exec(joined) ??
    /[?&]((?:puzzle|join)=\S*)/.exec(text) ??
    /^[^\s#]*#\/[\w-]+\?(\S*)$/.exec(text);
  return found ? readQuery(found[1]) : undefined;
}
