export { hint } from './puzzle/hint.ts';
export { numberLink as kit } from './puzzle/kit.ts';
