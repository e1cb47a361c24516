// `#` starts a comment, and is also a hole. A line that could be a row is kept, so at worst it is refused by name.
import { isSize } from './grid.ts';
import { fieldsOf, type Line, SEPARATOR, startsWithHash, trimmed } from './lines.ts';

/** A number or one sign, with any walls round it. */
const CELL = /^\\?(\d+(\.0+)?|.)[_/\\+]*$/u;

/** A title or a keyword, though it could pass for a packed row. */
const ONE_WORD = /^(\p{L}[\p{Ll}-]{2,}|WRAP|HEX|NO-FILL)$/u;

const wordsOf = (text: string): string[] => text.split(/[\s,;|]+/).filter(Boolean);
const isSpaced = (text: string): boolean => /[\s,;]/.test(text.trim());
const widthOf = (text: string): number =>
  SEPARATOR.test(text) ? fieldsOf(text).length : (isSpaced(text) ? wordsOf(text) : text.trim()).length;

/** Whether it is a comment above any board. One word among cells is more likely a typo in a row. */
export function isPlainComment(text: string): boolean {
  if (!startsWithHash(text) || !isSpaced(trimmed(text))) return false;
  const fields = wordsOf(text);
  const words = fields.filter((field) => !CELL.test(field)).length;
  return words > 1 || (words === 1 && fields.length < 5 && !fields.includes('.'));
}

/** Takes one board's lines, none of them blank. */
export function withoutComments(lines: Line[], isRow: (text: string) => boolean): Line[] {
  const kept = lines.filter(({ text }) => !isPlainComment(text));
  const row = kept.findLast(
    ({ text }) =>
      !startsWithHash(text) && trimmed(text) && !isSize(text) && !ONE_WORD.test(trimmed(text)) && isRow(text),
  )?.text;
  // If every row starts with a hole, none gives a width to compare with.
  if (row === undefined) return kept;
  const isRowSpaced = isSpaced(row);
  // These marks may be walls, or cells.
  const [least, most] = [widthOf(row.replace(/[_|]/g, '')), widthOf(row)];
  const isOneCell = /^1[ x]\d+$/.test(kept[0].text) || (CELL.test(row.trim()) && !/\d{3}|__/.test(row));
  const couldBeRow = (text: string): boolean => {
    if (text.trim() === '#') return isOneCell;
    if (wordsOf(text).length > 2) return true;
    if (/[._|…]/.test(text) && !/\p{Ll}{3}/u.test(text)) return true;
    return isSpaced(text) === isRowSpaced && widthOf(text) >= least - 1 && widthOf(text) <= most + 1;
  };
  return kept.filter(({ text }) => !startsWithHash(text) || couldBeRow(text));
}
