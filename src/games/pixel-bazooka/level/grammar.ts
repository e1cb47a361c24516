import {
  BARREL_KINDS,
  BEHAVIOURS,
  FORMS,
  HAZARD_KINDS,
  type Level,
  MATERIALS,
  POWER_UP_KINDS,
  type Theme,
  THEMES,
  WEAPONS,
} from './types.ts';

export const HEADER = 'bazooka-level';
export const LONGEST_TEXT = 20_000;

export type PieceList = keyof Omit<Level, 'name' | 'theme' | 'par' | 'wind' | 'ground'>;

/** A statement is its keyword, a word for each of `traits`, then `numbers` once for every piece. */
export interface Statement<List = PieceList> {
  list: List;
  traits: Record<string, readonly string[]>;
  numbers: readonly string[];
}

/** The words for `armoured`: false, then true. */
export const ARMOUR = ['bare', 'armoured'] as const;

export const SPOT = ['x', 'y'];
export const BOX = [...SPOT, 'width', 'height'];

export const STATEMENTS = new Map<string, Statement>([
  ['wall', { list: 'walls', traits: { material: MATERIALS }, numbers: BOX }],
  ['block', { list: 'blocks', traits: { material: MATERIALS, form: FORMS }, numbers: BOX }],
  ['barrel', { list: 'barrels', traits: { kind: BARREL_KINDS }, numbers: SPOT }],
  [
    'enemy',
    { list: 'enemies', traits: { armoured: ARMOUR, weapon: WEAPONS, behaviour: BEHAVIOURS }, numbers: SPOT },
  ],
  ['power-up', { list: 'powerUps', traits: { kind: POWER_UP_KINDS }, numbers: SPOT }],
  ['hazard', { list: 'hazards', traits: { kind: HAZARD_KINDS }, numbers: [...SPOT, 'width'] }],
]);

/** The words of one version of the format. It also reads the versions before it. */
export interface Grammar<Text extends Level = Level> {
  version: number;
  themes: readonly Theme[];
  statements: ReadonlyMap<string, Statement<keyof Text>>;
}

export const GRAMMAR: Grammar = { version: 1, themes: THEMES, statements: STATEMENTS };

/** A name is one word: `_` stands for a space, and `=2C` for a character that would split the word or be lost. */
export const nameToWord = (name: string): string =>
  name
    .replace(/[^\S ]/g, ' ')
    .replace(/[_=,;"+#%&<>`|]/g, (sign) => `=${sign.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll(' ', '_');

export const wordToName = (word: string): string =>
  word
    .replaceAll('_', ' ')
    .replace(/=([2-7][\dA-F])/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
