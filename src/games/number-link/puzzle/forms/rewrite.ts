// Forms that differ from a plain grid only in how they are wrapped.

/** puzzlekit's data sets are JSON, with each board's grid in a string named `problem`. */
function fromJson(text: string): string | undefined {
  const found = /^\s*[[{]/.test(text) ? [...text.matchAll(/"problem":\s*"([^"]*)"/g)] : [];
  return found.length > 0 ? found.map(([, grid]) => grid.replaceAll('\\n', '\n')).join('\n\n') : undefined;
}

/** A space is an empty cell if each row has exactly as many characters as the size says. */
function fromSpaces(text: string): string | undefined {
  const [size, ...rest] = text.split('\n');
  const [, across, down] = /^(\d+) (\d+) *$/.exec(size)?.map(Number) ?? [];
  const rows = rest.filter(Boolean);
  const fits = (width: number, height: number): boolean =>
    // Three characters could as well be two cells with a space between them.
    width > 3 &&
    rows.length === height &&
    rows.every((row) => row.length === width && /^[ \p{L}\d]+$/u.test(row));
  if (!fits(across, down) && !fits(down, across)) return undefined;
  return text.includes(' ', size.length)
    ? [size, ...rest.map((row) => row.replaceAll(' ', '.'))].join('\n')
    : undefined;
}

/** A file of packed boards may end with the size `0 0`, which could be no row of theirs. */
const withoutEndMark = (text: string): string => text.replace(/\n(?<=\n\S+\n)\n+0 0\s*$/, '');

export const asGrids = (text: string): string => fromJson(text) ?? fromSpaces(text) ?? withoutEndMark(text);
