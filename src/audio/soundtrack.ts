import type { Settings } from '../core/settings.ts';
import type { SoundEffect } from './sound-effect.ts';
import type { Track } from './track.ts';

/** Where the player is: in a menu or paused, in play, or past the end of a run. */
export type GamePhase = 'menu' | 'play' | 'over';

/** A game's sounds, as plain data. */
export interface Soundtrack<Event> {
  effect(event: Event): SoundEffect | undefined;
  /** Whether an event must be heard even when so much is sounding that others are dropped. */
  urgent?(event: Event): boolean;
  /** Whether `music` should be asked again after an event, as when a boss comes. */
  changesMusic?(event: Event): boolean;
  /** The same object for as long as the music should carry on. */
  music(phase: GamePhase, settings: Settings): Track | undefined;
}
