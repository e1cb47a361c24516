import type { Message } from '../../../core/catalogue.ts';
import type { Shelf } from '../../../element/shelf.ts';
import { manifests } from '../../../games/index.ts';
import type { GameManifest } from '../../../progress/game-manifest.ts';
import { lookItem } from '../../../progress/records.ts';
import { PRICES } from '../../../progress/stats/prices.ts';

/** One look, as it is offered. */
export interface Offer {
  game: string;
  shelf: Shelf;
  /** The value of the shelf's setting. */
  value: string;
  /** What its purchase is stored as. */
  item: string;
  name: Message;
  /** 0 for the plain one. */
  price: number;
}

const loaders = import.meta.glob<Shelf[]>('../../../games/*/looks/shelves.ts', { import: 'shelves' });
const loaderOf = (tag: string): (() => Promise<Shelf[]>) | undefined =>
  loaders[`../../../games/${tag}/looks/shelves.ts`];

export const gamesWithLooks: GameManifest[] = manifests.filter(({ tag }) => loaderOf(tag));

export const loadShelves = (tag: string): Promise<Shelf[]> => loaderOf(tag)!();

export const offersOn = (game: string, shelf: Shelf): Offer[] =>
  Object.entries(shelf.setting.choices).map(([value, name], place) => ({
    game,
    shelf,
    value,
    item: lookItem(shelf.key, value),
    name,
    price: PRICES.looks[Math.min(place, PRICES.looks.length - 1)],
  }));
