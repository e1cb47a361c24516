import type { LookLoaders } from '../../../render/looks.ts';

export const lookLoaders: Record<'ship', LookLoaders> = {
  ship: {
    rocket: () => import('./rocket.ts'),
    saucer: () => import('./saucer.ts'),
    hornet: () => import('./hornet.ts'),
    manta: () => import('./manta.ts'),
    phoenix: () => import('./phoenix.ts'),
  },
};
