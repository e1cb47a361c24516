import { serveLazyMind } from '../../board/mind.ts';
import { generate } from './puzzle/levels.ts';

export const mind = serveLazyMind(generate, () => import('./study.ts'));
