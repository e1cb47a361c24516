import type { Setup } from '../../core/game.ts';
import { slotOf } from '../records.ts';
import type { FreeHint } from './types.ts';

export const PRICES = {
  hint: 10,
  powerUp: 25,
  /** By a look's place on its shelf. */
  looks: [0, 100, 250, 400, 600, 900],
};
const SECONDS_TO_A_FREE_HINT = 60;

export interface AssistRequest {
  game: string;
  run: string;
  /** What dealt the board. A restart makes another run, and keeps this. */
  seed: string;
  /** `hint`, or the name of a power-up. */
  item: string;
  setup: Setup;
}

export interface Quote {
  price: number;
  /** Seconds until the next free hint, if this one is not. */
  freeIn?: number;
  /** Store it in the purchase. A free hint must be stored too, since it starts the wait for the next. */
  board: string;
}

/** A board's first hint is free, and so is one a minute after the last free one. A restart changes neither. */
export function quote(request: AssistRequest, freeHints: readonly FreeHint[], now: number): Quote {
  const { game, seed, item, setup } = request;
  const board = slotOf(game, (setup.level ?? setup.puzzle) === undefined ? { seed, ...setup } : setup);
  if (item !== 'hint') return { price: PRICES.powerUp, board };
  let freeIn = 0;
  for (const hint of freeHints) {
    if (hint.board !== board) continue;
    const since = (now - hint.date) / 1000;
    // A date in the future means that the clock was put back, which must not lock hints until then.
    if (since >= 0) freeIn = Math.max(freeIn, Math.ceil(SECONDS_TO_A_FREE_HINT - since));
  }
  return freeIn > 0 ? { price: PRICES.hint, freeIn, board } : { price: 0, board };
}
