import type { GameInfo, Mode, Origin } from '../../core/game.ts';
import { mix } from '../../core/maths.ts';
import type { Difficulty, Order } from '../../logic/puzzle.ts';
import { TIME_TRIAL, TRIAL_BOARDS } from './trial.ts';

export type BoardOrigin = Pick<Origin, 'setup' | 'seed'>;

/** A trial's boards grow from the smallest size to the usual one, and only the last is not Easy. */
function trialOrders({ min, default: usual }: NonNullable<Mode['sizes']>, seed: string): Order[] {
  return Array.from({ length: TRIAL_BOARDS }, (_, index) => {
    const share = index / (TRIAL_BOARDS - 1);
    const side = Math.round(mix(min, usual, share));
    return { width: side, height: side, seed: `${seed} ${index}`, difficulty: share < 1 ? 'easy' : 'medium' };
  });
}

/** What to ask of the generator: a list for a time trial, and nothing for a custom board. */
export function orderOf({ modes }: GameInfo, { setup, seed }: BoardOrigin): Order | Order[] | undefined {
  if (setup.mode === TIME_TRIAL) return trialOrders(modes.easy.sizes!, seed);
  const { level, size } = setup;
  const { pack, difficulty } = modes[setup.mode];
  const kind = pack && { pack };
  if (level) return { ...kind, level };
  return size
    ? { ...kind, width: size, height: size, seed, difficulty: difficulty as Difficulty }
    : undefined;
}
