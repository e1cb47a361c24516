import type { GameInfo, Origin } from '../../core/game.ts';
import type { Difficulty, Order } from '../../logic/puzzle.ts';

export type BoardOrigin = Pick<Origin, 'setup' | 'seed'>;

/** What to ask of the generator. Undefined for a custom board. */
export function orderOf({ modes }: GameInfo, { setup, seed }: BoardOrigin): Order | undefined {
  const { level, size } = setup;
  const { pack, difficulty } = modes[setup.mode];
  const kind = pack && { pack };
  if (level) return { ...kind, level };
  return size
    ? { ...kind, width: size, height: size, seed, difficulty: difficulty as Difficulty }
    : undefined;
}
