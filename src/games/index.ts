import type { GameManifest } from '../progress/game-manifest.ts';
import * as all from './manifests.ts';

export const manifests: GameManifest[] = Object.values(all).sort((a, b) => a.position - b.position);

export const findManifest = (tag: string | undefined): GameManifest | undefined =>
  manifests.find((manifest) => manifest.tag === tag);
