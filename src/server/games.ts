import type { GameDefinition } from '../core/game.ts';
import { findManifest, manifests } from '../games/index.ts';
import type { Coaching, GameManifest } from '../progress/game-manifest.ts';

export interface LoadedGame {
  manifest: GameManifest;
  definition: GameDefinition;
  coaching?: Coaching;
}

export const GAME_TAGS = manifests.map(({ tag }) => tag);
export const COACHED_TAGS = manifests.filter((manifest) => manifest.loadCoaching).map(({ tag }) => tag);

/** `tag` must be one of `GAME_TAGS`. */
export async function loadGame(tag: string): Promise<LoadedGame> {
  const manifest = findManifest(tag)!;
  return { manifest, ...(await manifest.loadRules()), ...(await manifest.loadCoaching?.()) };
}
