import type { LookLoaders } from '../../../render/looks.ts';

export const boardLoaders: LookLoaders = {
  chalkboard: () => import('./chalkboard.ts'),
  sand: () => import('./sand.ts'),
  lagoon: () => import('./lagoon.ts'),
  marble: () => import('./marble.ts'),
  observatory: () => import('./observatory.ts'),
};
