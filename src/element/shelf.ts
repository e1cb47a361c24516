import type { ChoiceSetting } from '../core/settings.ts';
import type { LookLoaders } from '../render/looks.ts';
import type { View } from '../render/view.ts';

/** A small scene in a game's own art, which shows the look in `frame.looks`. */
export type Sample = Omit<View<unknown, never>, 'reset' | 'react'>;

/** One kind of look, as a shop offers it. A game's `looks/shelves.ts` exports those that it shows as `shelves`. */
export interface Shelf {
  /** The key of the setting that chooses one. It is stored with each purchase. */
  key: string;
  /** Its default is free, and the other choices rise in price. */
  setting: ChoiceSetting;
  loaders: LookLoaders;
  sample: Sample;
}
