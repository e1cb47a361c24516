import type { LookLoaders } from '../../../render/looks.ts';

export const pathLoaders: LookLoaders = {
  candy: () => import('./candy.ts'),
  beads: () => import('./beads.ts'),
  railway: () => import('./railway.ts'),
  pipes: () => import('./pipes.ts'),
  vines: () => import('./vines.ts'),
};
