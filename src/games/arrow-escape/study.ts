export { hint } from './puzzle/hint.ts';
export { arrowEscape as kit } from './puzzle/kit.ts';
