import { wholeSeconds } from '../../core/game.ts';
import type { Playback } from '../../core/replay.ts';
import type { Run } from '../../core/run.ts';
import type { SaveClient } from './save-client.ts';
import { isOnlyOffLeaderboard } from './unranked.ts';

/** A run while the element shows it, with what is known about it beside its own state. */
export class ActiveRun {
  score: number;
  /** The best score of this setup before this run was shown. */
  previousBest = 0;
  /** Other saved games of the same setup. There are some only where two copies were played on apart. */
  otherSaves: Run[] = [];
  /** It replaced a run with no moves, to take new settings. To the player they are one. */
  isReplacement = false;

  /** With `playback` the run is a replay: it takes no input, saves nothing and scores nothing. */
  constructor(
    readonly run: Run,
    readonly saves: SaveClient,
    readonly playback?: Playback,
  ) {
    this.score = run.report().score;
  }

  /** Nothing more can happen in it. */
  get over(): boolean {
    return this.run.outcome !== undefined || (this.playback?.finished ?? false);
  }

  /** What a run scored before it stopped being ranked stays. */
  get best(): number {
    if (this.playback) return this.previousBest;
    return Math.max(this.previousBest, (this.#setsBest ? this.score : this.run.lastRankedReport?.score) ?? 0);
  }

  get newBest(): boolean {
    return !this.playback && this.#setsBest && this.score > this.previousBest;
  }

  get seconds(): number {
    return wholeSeconds(this.run.data.tick);
  }

  get #setsBest(): boolean {
    return this.run.ranked || isOnlyOffLeaderboard(this.run);
  }
}
