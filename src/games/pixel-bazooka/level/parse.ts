import { safeParse } from 'valibot';
import type { Schema } from '../../../core/schemas.ts';
import { levelFaults } from '../messages/level-errors.ts';
import { emptyLevel, groundThrough } from './geometry.ts';
import { ARMOUR, type Statement, STATEMENTS, VERSION, wordToName } from './grammar.ts';
import { draftSchema, faultOf, levelSchema } from './schema.ts';
import { refuse, Tokenizer } from './tokenizer.ts';
import { GROUND_STEP, type Level, type Spot, THEMES, WORLD } from './types.ts';

const KEYWORDS = ['name', 'theme', 'par', 'wind', 'ground', ...STATEMENTS.keys(), 'end'];

function readGround(tokens: Tokenizer): number[] {
  const corners: Spot[] = [];
  do {
    const [x, y] = [tokens.number('x'), tokens.number('y')];
    if (x % GROUND_STEP !== 0 || x > WORLD || x <= (corners.at(-1)?.x ?? -1))
      refuse(levelFaults.groundOrder({ max: WORLD, step: GROUND_STEP, value: x }), tokens.line);
    corners.push({ x, y });
  } while (tokens.atNumber);
  return groundThrough(corners);
}

function* readPieces(tokens: Tokenizer, { traits, numbers }: Statement): Generator<object> {
  const shared = Object.entries(traits).map(([trait, choices]) => {
    const word = tokens.oneOf(choices);
    return [trait, choices === ARMOUR ? word === ARMOUR[1] : word];
  });
  do yield Object.fromEntries([...shared, ...numbers.map((name) => [name, tokens.number(name)])]);
  while (tokens.atNumber);
}

function read(text: string, schema: Schema<Level>): Level {
  const tokens = new Tokenizer(text);
  const version = tokens.number('version');
  if (version > VERSION) refuse(levelFaults.newerFormat({ version }));
  if (version !== VERSION) refuse(levelFaults.unknownFormat({ version }), tokens.line);

  const level = emptyLevel('');
  /** Where each setting (by its key) and each piece was written. */
  const lines = new Map<unknown, number>();
  for (let keyword; (keyword = tokens.oneOf(KEYWORDS)) !== 'end';) {
    if (lines.has(keyword)) refuse(levelFaults.repeated({ keyword }), tokens.line);
    const statement = STATEMENTS.get(keyword);
    if (statement) {
      const pieces: object[] = level[statement.list];
      for (const piece of readPieces(tokens, statement)) {
        pieces.push(piece);
        lines.set(piece, tokens.line);
      }
      continue;
    }
    lines.set(keyword, tokens.line);
    if (keyword === 'name') level.name = wordToName(tokens.take());
    else if (keyword === 'theme') level.theme = tokens.oneOf(THEMES);
    else if (keyword === 'par' || keyword === 'wind') level[keyword] = tokens.number(keyword);
    else level.ground = readGround(tokens);
  }

  const result = safeParse(schema, level, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  return refuse(faultOf(issue), lines.get(issue.path?.[0].key) ?? lines.get(issue.path?.[1]?.value));
}

/** Reads a level, or a link to one. Throws a `GameError` that names the cause and the line. */
export const parseLevel = (text: string): Level => read(text, levelSchema);

/** The same, for a level that may have no enemy yet. */
export const parseDraft = (text: string): Level => read(text, draftSchema);
