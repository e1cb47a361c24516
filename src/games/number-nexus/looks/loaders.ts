import type { LookLoaders } from '../../../render/looks.ts';

export const lookLoaders: Record<'bubbleSet', LookLoaders> = {
  bubbleSet: {
    felt: () => import('./felt.ts'),
    planets: () => import('./planets.ts'),
    lanterns: () => import('./lanterns.ts'),
    blossoms: () => import('./blossoms.ts'),
    gems: () => import('./gems.ts'),
  },
};
