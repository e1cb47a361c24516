import { translateInto } from '../element/language.ts';

/** The hub has one language for as long as its page lives. */
export const t = translateInto(document.documentElement.lang);
