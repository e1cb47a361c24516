import * as v from 'valibot';
import type { Message } from './catalogue.ts';
import { parseOrThrow, GameError } from './errors.ts';
import type { Game, Mode, Outcome, Setup } from './game.ts';
import { setupErrors } from './messages/errors.ts';
import { type Schema, text, wholeNumber } from './schemas.ts';

const HIGHEST_LEVEL = 1_000_000;
export const LONGEST_SEED = 200;
const LONGEST_PUZZLE = 200_000;

export const seedSchema: Schema<string> = text(LONGEST_SEED);

/** An ordinary run is neither a shared seed nor somebody's own board. Only these resume unasked. */
export const isOrdinary = (setup: Partial<Setup>): boolean =>
  setup.seed === undefined && setup.puzzle === undefined;

/** A daily's seed is this and its date. */
export const DAILY_PREFIX = 'daily-';

export const hasDailySeed = ({ seed }: Partial<Setup>): boolean =>
  !!seed?.startsWith(DAILY_PREFIX) && /^\d{4}-\d\d-\d\d$/.test(seed.slice(DAILY_PREFIX.length));

export const setupSchema = (game: Game): Schema<Setup> =>
  v.object({
    mode: v.picklist(Object.keys(game.modes)),
    level: v.optional(wholeNumber(1, HIGHEST_LEVEL)),
    size: v.optional(wholeNumber(1)),
    seed: v.optional(seedSchema),
    puzzle: v.optional(text(LONGEST_PUZZLE)),
  });

/** Checks what a page asked for, and fills in what it left out. */
export function completeSetup(game: Game, asked: Partial<Setup>): Setup {
  const fits = (mode: string): boolean => {
    const { levelled = false, takesPuzzle = false } = game.modes[mode];
    if (asked.puzzle !== undefined) return takesPuzzle && asked.level === undefined;
    if (asked.size !== undefined) return 'sizes' in game.modes[mode];
    return !takesPuzzle && (asked.level === undefined ? !levelled || isOrdinary(asked) : levelled);
  };
  const modes = Object.keys(game.modes);
  const mode = asked.mode ?? modes.find(fits) ?? modes[0];
  const { level, size, seed, puzzle } = parseOrThrow(
    setupSchema(game),
    { ...asked, mode },
    'bad-attribute',
    setupErrors.malformed,
  );
  const { levelled, lastLevel, sizes, takesPuzzle } = game.modes[mode];
  const refuse = (reason: Message): never => {
    throw new GameError('bad-attribute', reason);
  };
  if (level !== undefined && !levelled) refuse(setupErrors.noLevels({ mode }));
  if (level && lastLevel && level > lastLevel) refuse(setupErrors.pastLastLevel({ mode, lastLevel }));
  if (size !== undefined && !sizes) refuse(setupErrors.noSizes({ mode }));
  if (size && sizes && (size < sizes.min || size > sizes.max))
    refuse(setupErrors.wrongSize({ mode, ...sizes }));
  if (puzzle !== undefined && !takesPuzzle) refuse(setupErrors.noPuzzle({ mode }));
  if (puzzle === undefined && takesPuzzle) refuse(setupErrors.needsPuzzle({ mode }));
  return {
    mode,
    ...(levelled && { level: level ?? 1 }),
    ...(sizes && { size: size ?? sizes.default }),
    ...(seed !== undefined && { seed }),
    ...(puzzle !== undefined && { puzzle }),
  };
}

/** Whether a restart is another try at the same board, and a new board is a choice of its own. */
export const keepsBoard = ({ modes }: Game, { mode, size, seed }: Setup): boolean =>
  seed === undefined && Boolean(size ?? modes[mode].retries);

/** The modes that play the levels of a pack, or without one, the game's own. */
export const modesWithLevelsOf = ({ modes }: Pick<Game, 'modes'>, pack: string | undefined): string[] =>
  Object.keys(modes).filter((name) => modes[name].levelled && modes[name].pack === pack);

/** Whether a mode has rules and a look of its own. Its `pack`, unlike a logic game's, is no kind of board. */
export const isExpansion = (game: Pick<Game, 'expansionOf'>, mode: string): boolean =>
  Boolean(game.expansionOf?.({ mode }));

export const lastLevelOf = (mode?: Mode): number => mode?.lastLevel ?? HIGHEST_LEVEL;

export const levelAfter = (mode: Mode, level: number): number => Math.min(level + 1, lastLevelOf(mode));

/** Levels come in waves of five with the hardest fourth, so these are the peaks of every other wave. */
const SKIP = { every: 10, at: 9 };

/** Whether a level is open from the start. Winning it makes it the furthest won, which opens all before it. */
export const isSkipLevel = ({ skippable }: Mode, level: number): boolean =>
  Boolean(skippable) && level % SKIP.every === SKIP.at;

/** What a player goes on to after a run. A daily has nothing after it, nor has a last level. */
export const setupAfter = ({ modes }: Game, setup: Setup, outcome: Outcome | undefined): Setup =>
  outcome === 'won' && setup.level && setup.level < lastLevelOf(modes[setup.mode]) && !hasDailySeed(setup)
    ? { ...setup, level: setup.level + 1 }
    : setup;
