import type { Translation } from '../core/translate.ts';

type Files = Record<string, () => Promise<{ default: Translation }>>;

/**
 * The files of each language: those that every game needs, and by tag those of one game, where it has its own.
 * The build writes this module, with only what its target needs (`scripts/translations/plugin.ts`).
 */
export const translationFiles: Record<string, Files | undefined> = {};
