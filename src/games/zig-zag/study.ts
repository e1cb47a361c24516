export { hint } from './puzzle/hint.ts';
export { zigZag as kit } from './puzzle/kit.ts';
