import { serveLazyMind } from '../../board/mind.ts';
import { generate } from './puzzle/generate.ts';

export const mind = serveLazyMind(generate, () => import('./study.ts'));
