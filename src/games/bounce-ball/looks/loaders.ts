import type { LookLoaders } from '../../../render/looks.ts';

export const lookLoaders: Record<'ballSet', LookLoaders> = {
  ballSet: {
    billiards: () => import('./billiards.ts'),
    sweets: () => import('./sweets.ts'),
    yarn: () => import('./yarn.ts'),
    potions: () => import('./potions.ts'),
    pumpkins: () => import('./pumpkins.ts'),
  },
};
