import { heightBetween } from './geometry.ts';
import { ARMOUR, GRAMMAR, type Grammar, HEADER, nameToWord, type Statement } from './grammar.ts';
import { GROUND_STEP, type Level, type Spot } from './types.ts';

/** A short list of corners that gives the same ground. */
function cornersOf(ground: readonly number[]): Spot[] {
  const points = ground.map((y, index) => ({ x: index * GROUND_STEP, y }));
  const isStraight = (from: number, to: number): boolean =>
    points.slice(from, to).every(({ x, y }) => y === heightBetween(points[from], points[to], x));
  const corners = [points[0]];
  for (let from = 0, to; from < points.length - 1; from = to) {
    to = points.length - 1;
    while (!isStraight(from, to)) to--;
    corners.push(points[to]);
  }
  return corners;
}

/** Pieces keep their order, which the physics depends on. Consecutive ones with the same traits share a line. */
function linesFor(
  keyword: string,
  { traits, numbers }: Statement<unknown>,
  pieces: readonly object[],
): string[] {
  const lines: string[] = [];
  let lastLead;
  for (const piece of pieces) {
    const fields = new Map<string, unknown>(Object.entries(piece));
    const wordFor = (key: string): unknown =>
      traits[key] === ARMOUR ? ARMOUR[Number(fields.get(key))] : fields.get(key);
    const lead = [keyword, ...Object.keys(traits).map(wordFor)].join(' ');
    if (lead !== lastLead) lines.push(lead);
    lines[lines.length - 1] += ` ${numbers.map(wordFor).join(' ')}`;
    lastLead = lead;
  }
  return lines;
}

export const writeLevel = <Text extends Level>(
  level: Text,
  { version, statements }: Grammar<Text>,
  separator: string,
): string =>
  [
    `${HEADER} ${version}`,
    ...(level.name ? [`name ${nameToWord(level.name)}`] : []),
    `theme ${level.theme}`,
    `par ${level.par}`,
    ...(level.wind ? [`wind ${level.wind}`] : []),
    ['ground', ...cornersOf(level.ground).flatMap(({ x, y }) => [x, y])].join(' '),
    ...[...statements].flatMap(([keyword, statement]) =>
      linesFor(keyword, statement, level[statement.list] as object[]),
    ),
    'end',
  ].join(separator);

/** The text of a level. For a link or an attribute, separate its statements with a space. */
export const formatLevel = (level: Level, separator: '\n' | ' ' = '\n'): string =>
  writeLevel(level, GRAMMAR, separator);
