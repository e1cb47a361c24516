import { safeParse } from 'valibot';
import type { Schema } from '../../../core/schemas.ts';
import { levelFaults } from '../messages/level-errors.ts';
import { emptyLevel, groundThrough } from './geometry.ts';
import { ARMOUR, GRAMMAR, type Grammar, type Statement, wordToName } from './grammar.ts';
import { faultOf, levelSchema } from './schema.ts';
import { refuse, Tokenizer } from './tokenizer.ts';
import { GROUND_STEP, type Level, type Spot, WORLD } from './types.ts';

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

function* readPieces(tokens: Tokenizer, { traits, numbers }: Statement<unknown>): Generator<object> {
  const shared = Object.entries(traits).map(([trait, choices]) => {
    const word = tokens.oneOf(choices);
    return [trait, choices === ARMOUR ? word === ARMOUR[1] : word];
  });
  do yield Object.fromEntries([...shared, ...numbers.map((name) => [name, tokens.number(name)])]);
  while (tokens.atNumber);
}

/** Fills `level`, which starts out empty. */
export function readLevel<Text extends Level>(
  text: string,
  grammar: Grammar<Text>,
  level: Text,
  schema: Schema<Text>,
): Text {
  const tokens = new Tokenizer(text);
  const version = tokens.number('version');
  if (version > grammar.version) refuse(levelFaults.newerFormat({ version }));
  if (version < 1 || version % 1) refuse(levelFaults.unknownFormat({ version }), tokens.line);

  const keywords = ['name', 'theme', 'par', 'wind', 'ground', ...grammar.statements.keys(), 'end'];
  /** Where each setting (by its key) and each piece was written. */
  const lines = new Map<unknown, number>();
  for (let keyword; (keyword = tokens.oneOf(keywords)) !== 'end';) {
    if (lines.has(keyword)) refuse(levelFaults.repeated({ keyword }), tokens.line);
    const statement = grammar.statements.get(keyword);
    if (statement) {
      const pieces = level[statement.list] as object[];
      for (const piece of readPieces(tokens, statement)) {
        pieces.push(piece);
        lines.set(piece, tokens.line);
      }
      continue;
    }
    lines.set(keyword, tokens.line);
    if (keyword === 'name') level.name = wordToName(tokens.take());
    else if (keyword === 'theme') level.theme = tokens.oneOf(grammar.themes);
    else if (keyword === 'par' || keyword === 'wind') level[keyword] = tokens.number(keyword);
    else level.ground = readGround(tokens);
  }

  const result = safeParse(schema, level, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  return refuse(faultOf(issue), lines.get(issue.path?.[0].key) ?? lines.get(issue.path?.[1]?.value));
}

/** Reads a level, or a link to one. Throws a `GameError` that names the cause and the line. */
export const parseLevel = (text: string): Level => readLevel(text, GRAMMAR, emptyLevel(''), levelSchema);
