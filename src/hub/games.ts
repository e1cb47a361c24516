// The files that every game has in its folder, beside its manifest.

export const cardArtUrl = (tag: string): string => new URL(`../games/${tag}/card.svg`, import.meta.url).href;

/** Registers the game's element. */
export const loadElement = (tag: string): Promise<unknown> => import(`../games/${tag}/index.ts`);
