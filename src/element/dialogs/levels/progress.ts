import type { Mode } from '../../../core/game.ts';
import {
  hasDailySeed,
  isOrdinary,
  isSkipLevel,
  lastLevelOf,
  levelAfter,
  modesWithLevelsOf,
} from '../../../core/setup.ts';
import type { DialogContext } from '../context.ts';

/** How far the player has come in one mode's levels. A level opens once the one before it is won. */
export class LevelProgress {
  readonly info: Mode;
  /** The level on show, if it is one of these. */
  readonly currentLevel: number | undefined;
  /** By level, for those that have been read: the stars that it adds to the player's total. */
  readonly stars = new Map<number, number>();
  /** The furthest level that is open. */
  reached: number;

  constructor(
    private readonly context: DialogContext,
    readonly mode: string,
  ) {
    const { run, playback } = context.current;
    const { setup } = run;
    this.info = context.runs.game.modes[mode];
    const level = mode === setup.mode && !hasDailySeed(setup) ? setup.level : undefined;
    this.currentLevel = level;
    // Trying a level ahead opens nothing until it is won.
    this.reached = level && !isSkipLevel(this.info, level) ? level : 1;
    // A level that has just been won may not be stored yet.
    if (!level || playback || run.outcome !== 'won' || !run.ranked || !isOrdinary(setup)) return;
    this.stars.set(level, run.report().stars);
    this.reached = levelAfter(this.info, level);
  }

  async readReached(): Promise<void> {
    const { runs, current } = this.context;
    const { game } = runs;
    const furthest = await current.saves.use((saves) =>
      Promise.all(modesWithLevelsOf(game, this.info.pack).map((name) => saves.furthestLevel(game.tag, name))),
    );
    // With nothing stored, the level in play is all that tells how far the player is.
    this.reached = Math.max(
      this.reached,
      ...(furthest?.map((level) => levelAfter(this.info, level)) ?? [this.currentLevel ?? 1]),
    );
  }

  async readStars(first: number, last: number): Promise<void> {
    const { host, runs, current } = this.context;
    const stored = await current.saves.use((saves) =>
      saves.starsByLevel(runs.game, first, last, this.info.pack),
    );
    for (const [level, earned] of stored ?? [])
      this.stars.set(level, Math.max(earned, this.stars.get(level) ?? 0));
    host.requestUpdate();
  }

  /** Of the levels that have been read. */
  starsIn(first = 1, last = Infinity): number {
    return [...this.stars].reduce(
      (sum, [level, stars]) => sum + (level >= first && level <= last ? stars : 0),
      0,
    );
  }

  /** Reads how far the player is, and the stars of every level. */
  async readAll(): Promise<void> {
    await Promise.all([this.readReached(), this.readStars(1, lastLevelOf(this.info))]);
  }

  /** The level in play goes on where it is. */
  play(level: number): void {
    const { host, runs, current } = this.context;
    if (level === this.currentLevel && !current.over) host.start();
    else runs.play({ mode: this.mode, level });
  }
}
