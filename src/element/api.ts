// The types that every game's entry point offers to a page.
export type { ErrorCode } from '../core/errors.ts';
export type { Settings } from '../core/settings.ts';
export type { Setup } from '../core/game.ts';
export type { Snapshot } from '../core/formats.ts';
export type { GameEventMap, Status } from './events.ts';
