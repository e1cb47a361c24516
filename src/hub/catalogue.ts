import type { GameDefinition } from '../core/game.ts';

/** A game as the hub knows it before any of its code has loaded. */
export interface Listing {
  tag: string;
  title: string;
  /** The address of the card's artwork, `card.svg` in the game's folder. */
  art: string;
  loadDefinition(): Promise<GameDefinition>;
  /** Registers the game's element. */
  loadElement(): Promise<unknown>;
}

const list = (tag: string, title: string, exportName: string): Listing => ({
  tag,
  title,
  art: new URL(`../games/${tag}/card.svg`, import.meta.url).href,
  loadDefinition: async () => (await import(`../games/${tag}/rules/definition.ts`))[exportName],
  loadElement: () => import(`../games/${tag}/index.ts`),
});

export const catalogue: Listing[] = [
  list('number-nexus', 'Number Nexus', 'numberNexus'),
  list('bounce-ball', 'Bounce Ball', 'bounceBall'),
  list('arrow-escape', 'Arrow Escape', 'arrowEscapeGame'),
  list('zig-zag', 'Zig Zag', 'zigZagGame'),
  list('number-link', 'Number Link', 'numberLinkGame'),
  list('asteroid-dodger', 'Asteroid Dodger', 'asteroidDodger'),
  list('pixel-bazooka', 'Pixel Bazooka Blast', 'pixelBazooka'),
];

export const findListing = (tag: string | undefined): Listing | undefined =>
  catalogue.find((listing) => listing.tag === tag);
