import type { GameInfo } from '../core/game.ts';

/** Enough to open a game. The manifests, with every achievement and mission, load once it is on screen. */
const infos = import.meta.glob<GameInfo>('../games/*/rules/info.ts', { eager: true, import: 'info' });

export const findInfo = (tag: string): GameInfo | undefined =>
  Object.values(infos).find((info) => info.tag === tag);
