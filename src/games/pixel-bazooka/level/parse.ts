import { safeParse } from 'valibot';
import type { Schema } from '../../../core/schemas.ts';
import { emptyLevel, groundThrough } from './geometry.ts';
import { ARMOUR, type Statement, STATEMENTS, VERSION, wordToName } from './grammar.ts';
import { draftSchema, levelSchema } from './schema.ts';
import { GROUND_STEP, type Level, type Spot, THEMES, WORLD } from './types.ts';
import { refuse, Words } from './words.ts';

const KEYWORDS = ['name', 'theme', 'par', 'wind', 'ground', ...STATEMENTS.keys(), 'end'];

function readGround(words: Words): number[] {
  const corners: Spot[] = [];
  do {
    const [x, y] = [words.number('x'), words.number('y')];
    if (x % GROUND_STEP !== 0 || x > WORLD || x <= (corners.at(-1)?.x ?? -1))
      refuse(
        `the ground’s x must rise from 0 to ${WORLD} in multiples of ${GROUND_STEP}, not ${x}`,
        words.line,
      );
    corners.push({ x, y });
  } while (words.atNumber);
  return groundThrough(corners);
}

function* readPieces(words: Words, { traits, numbers }: Statement): Generator<object> {
  const shared = Object.entries(traits).map(([trait, choices]) => {
    const word = words.oneOf(choices);
    return [trait, choices === ARMOUR ? word === ARMOUR[1] : word];
  });
  do yield Object.fromEntries([...shared, ...numbers.map((name) => [name, words.number(name)])]);
  while (words.atNumber);
}

function read(text: string, schema: Schema<Level>): Level {
  const words = new Words(text);
  const version = words.number('the version');
  if (version > VERSION) refuse(`it is in format ${version}, from a newer game: update this one to open it`);
  if (version !== VERSION) refuse(`there is no format ${version}`, words.line);

  const level = emptyLevel('');
  /** Where each setting (by its key) and each piece was written. */
  const lines = new Map<unknown, number>();
  for (let keyword; (keyword = words.oneOf(KEYWORDS)) !== 'end';) {
    if (lines.has(keyword)) refuse(`“${keyword}” is given twice`, words.line);
    const statement = STATEMENTS.get(keyword);
    if (statement) {
      const pieces: object[] = level[statement.list];
      for (const piece of readPieces(words, statement)) {
        pieces.push(piece);
        lines.set(piece, words.line);
      }
      continue;
    }
    lines.set(keyword, words.line);
    if (keyword === 'name') level.name = wordToName(words.take());
    else if (keyword === 'theme') level.theme = words.oneOf(THEMES);
    else if (keyword === 'par' || keyword === 'wind') level[keyword] = words.number(keyword);
    else level.ground = readGround(words);
  }

  const result = safeParse(schema, level, { abortEarly: true });
  if (result.success) return result.output;
  const [{ message, path }] = result.issues;
  return refuse(message, lines.get(path?.[0].key) ?? lines.get(path?.[1]?.value));
}

/** Reads a level, or a link to one. Throws a `GameError` that names the cause and the line. */
export const parseLevel = (text: string): Level => read(text, levelSchema);

/** The same, for a level that may have no enemy yet. */
export const parseDraft = (text: string): Level => read(text, draftSchema);
