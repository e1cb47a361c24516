import { FORMAT } from '../../core/writers.ts';
import type { Setup } from '../../core/setup.ts';
import { type Purchase, slotOf } from '../records.ts';

export const PRICES = { hint: 10, powerUp: 25 };
const SECONDS_TO_A_FREE_HINT = 60;

export interface Request extends Pick<Purchase, 'game' | 'run' | 'item'> {
  setup: Setup;
}

export interface Quote {
  price: number;
  /** Seconds until the next free hint, if this one is not. */
  freeIn?: number;
  /** Store it in the purchase, and store a free hint too: it starts the minute. */
  board: string;
}

const isReadable = (purchase: Purchase): boolean =>
  purchase?.format <= FORMAT && Number.isSafeInteger(purchase.price) && purchase.price >= 0;

export const spentOn = (purchases: readonly Purchase[]): number =>
  purchases.reduce((sum, purchase) => sum + (isReadable(purchase) ? purchase.price : 0), 0);

/** A board's first hint is free, and so is one a minute after the last free one. A restart changes neither. */
export function quote(request: Request, purchases: readonly Purchase[], now: number): Quote {
  const { game, run, item, setup } = request;
  const board = (setup.level ?? setup.seed ?? setup.puzzle) === undefined ? run : slotOf(game, setup);
  if (item !== 'hint') return { price: PRICES.powerUp, board };
  let freeIn = 0;
  for (const purchase of purchases) {
    if (!isReadable(purchase) || purchase.board !== board || purchase.price > 0) continue;
    const since = (now - purchase.date) / 1000;
    // One from the future is from before the clock was put back, and must not lock hints until then.
    if (since >= 0) freeIn = Math.max(freeIn, Math.ceil(SECONDS_TO_A_FREE_HINT - since));
  }
  return freeIn > 0 ? { price: PRICES.hint, freeIn, board } : { price: 0, board };
}
