import { createTranslate, inEnglish } from '../core/translate.ts';
import { translateInto } from '../element/language.ts';

const translate = translateInto(globalThis.document?.documentElement?.lang ?? '');

/**
 * The hub has one language for as long as its page lives. Its English is British, so dates and lists are too:
 * "18 March", "a, b and c".
 */
export const t = translate === inEnglish ? createTranslate('en-GB') : translate;
