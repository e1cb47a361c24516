import type { Browser } from 'playwright-core';
import type { GameDefinition } from '../../src/core/game.ts';
import type { Player } from '../support/game.ts';
import type { Site } from '../support/server.ts';
import type { KeyStroke } from './keys.ts';

/** What a game's file in games/ exports as `bench`. */
export interface GameBench {
  definition: GameDefinition;
  /** The attributes of its busiest scene. The game's player in support/players/ plays it without a pause. */
  busiest: string;
  /** On a large board a finger would zoom before each move. */
  byMouse?: boolean;
  /** In place of that player's move. */
  move?: Player['move'];
  /** In place of that player, the keys that survive the scene. */
  keys?: () => KeyStroke[];
  /** Replays of whole runs. */
  replays: () => string[];
  targets?: Partial<Targets>;
}

/** The first two are half of Pixi's empty scene, and three quarters of three's. */
export const TARGETS = { kilobytes: 45, coldLoad: 925, drawCalls: 4, frameTime: 4, replaySpeed: 1000 };
export type Targets = typeof TARGETS;

export interface Lab {
  browser: Browser;
  site: Site;
}

export interface Subject extends GameBench {
  tag: string;
  targets: Targets;
}

export const isRealTime = ({ definition }: GameBench): boolean => definition.rules.tick !== undefined;

export const SLOWDOWN = 4;

export const fillWindow = (tag: string): string =>
  `body { margin: 0 } ${tag} { width: 100vw; height: 100vh }`;
