import { GameError } from '../core/errors.ts';
import type { Game, GameEvent, Milestone, Setup } from '../core/game.ts';
import type { Run } from '../core/run.ts';
import type { Settings, SettingValue } from '../core/settings.ts';
import { hasDailySeed, isOrdinary, isSkipLevel, levelAfter, modesWithLevelsOf } from '../core/setup.ts';
import { resumeSnapshot } from '../core/snapshot.ts';
import { type Archive, canRead, isIntact, isNewer } from '../progress/archive.ts';
import { unique } from '../progress/collections.ts';
import { blocksIn, chainTo } from '../progress/copies.ts';
import { mergeArchives, recordsByRun } from '../progress/merge.ts';
import {
  resumeScope,
  resumeValues,
  runOf,
  type SavedGame,
  SHARED_SCOPE,
  slotOf,
  type StoredSetting,
} from '../progress/records.ts';
import { replaySoFar } from '../progress/replays.ts';
import { earnsRewards, raiseBest, starsOf } from '../progress/stats/scoring.ts';
import { type Database, databaseNamed } from './database.ts';
import { emptyInbox } from './merging.ts';
import { saveErrors } from './messages/saves.ts';
import { readRuns, RUN_TABLES } from './reading.ts';
import { prefixOf, resultsAt } from './result-index.ts';
import { RunWriter } from './run-writer.ts';
import type { SaveQueue } from './save-queue.ts';
import { upgradeFirst } from './upgrade.ts';

export interface OpenRuns<SomeRun> {
  /** The most recently played first. There are several only where copies diverged. */
  runs: SomeRun[];
  /** Why a stored run could not be read. It stays as it is. */
  faults: GameError[];
}

type GameModes = Pick<Game, 'tag' | 'modes'>;

function faultOf(save: SavedGame, error: unknown): GameError {
  const general = isNewer('saves', save) ? saveErrors.tooNew : saveErrors.damaged;
  const cause = error instanceof GameError ? error.reason : general;
  return new GameError('damaged-save', saveErrors.unopened({ cause }));
}

/** A player's runs, results and settings under one storage name. */
export class Saves {
  readonly #database: Database;
  readonly #writers = new WeakMap<Run, RunWriter>();
  /** The runs whose mode has been stored as the one to reopen. */
  readonly #noted = new WeakSet<Run>();

  constructor(name = 'default') {
    this.#database = databaseNamed(name);
  }

  get writes(): SaveQueue {
    return this.#database.writes;
  }

  /** Unchecked: the caller knows the schema. */
  async readSettings(tag: string): Promise<Record<string, unknown>> {
    const [shared, own] = await Promise.all([this.#readScope(SHARED_SCOPE), this.#readScope(tag)]);
    return { ...shared, ...own };
  }

  async writeSettings(game: Pick<Game, 'tag' | 'settings'>, changes: Settings): Promise<void> {
    const scopeOf = (key: string): string => (game.settings[key].shared ? SHARED_SCOPE : game.tag);
    await Promise.all(Object.keys(changes).map((key) => this.#writeSetting(scopeOf(key), key, changes[key])));
  }

  /**
   * Where a game reopens: in `mode` or else the one played last, at the level after the furthest that is won,
   * or at a later one that the player skipped to and left unfinished. Undefined if the player has no run there.
   */
  async placeToResume(game: GameModes, mode?: string): Promise<Setup | undefined> {
    await this.#catchUp();
    const stored = await this.#readScope(resumeScope(game.tag));
    const isKnown = Object.hasOwn(game.modes, String(stored.mode));
    mode ??= isKnown ? String(stored.mode) : Object.keys(game.modes)[0];
    const { levelled, sizes, takesPuzzle } = game.modes[mode];
    const size = Number(stored[`size/${mode}`]);
    const setup: Setup = {
      mode,
      ...(levelled && { level: levelAfter(game.modes[mode], await this.furthestLevel(game.tag, mode)) }),
      ...(sizes && { size: size >= sizes.min && size <= sizes.max ? size : sizes.default }),
    };
    const { runs, saves } = this.#database;
    const isOpen = (place: Setup): Promise<number> => saves.where({ slot: slotOf(game.tag, place) }).count();
    const last = { ...setup, level: Number(stored[`level/${mode}`]) };
    const hasSkipped = setup.level && last.level > setup.level && isSkipLevel(game.modes[mode], last.level);
    if (hasSkipped && (await isOpen(last))) return last;
    const played = (await resultsAt(runs, [game.tag, '', mode]).first()) ?? (await isOpen(setup));
    return played && !takesPuzzle ? setup : undefined;
  }

  /** The highest level won in ordinary play, on any settings. 0 if there is none. */
  async furthestLevel(tag: string, mode: string): Promise<number> {
    const results = resultsAt(this.#database.runs, [tag, '', mode]);
    return (await results.filter(({ report }) => report.outcome === 'won').last())?.setup.level ?? 0;
  }

  /** The best score of the ranked runs, and of a daily's runs that earned rewards. Open runs count, so an endless one sets its best as it goes. */
  async best(tag: string, setup: Setup): Promise<number> {
    const slot = slotOf(tag, setup);
    await this.#catchUp(slot);
    const { runs, saves } = this.#database;
    const results = resultsAt(runs, prefixOf(tag, setup));
    const [closed, open] = await Promise.all([
      // The index orders ranked scores only.
      (hasDailySeed(setup) ? results : results.reverse().limit(1)).toArray(),
      saves.where({ slot }).toArray(),
    ]);
    return [
      ...closed.filter((result) => result.ranked || earnsRewards(result)),
      ...open.filter((save) => canRead('saves', save) && save.ranked),
    ].reduce((best, { report }) => Math.max(best, report.score), 0);
  }

  /** The stars that the levels from `first` to `last` add to the player's total, whichever of a pack's modes they were won in. */
  async starsByLevel(
    game: GameModes,
    first: number,
    last: number,
    pack?: string,
  ): Promise<Map<number, number>> {
    const { tag } = game;
    const stars = new Map<number, number>();
    for (const mode of modesWithLevelsOf(game, pack)) {
      const range = resultsAt(this.#database.runs, [tag, '', mode, first], [tag, '', mode, last]);
      const results = await range.toArray();
      for (const result of results.filter(earnsRewards))
        raiseBest(stars, result.setup.level!, starsOf(result));
    }
    return stars;
  }

  /** The saved game of a setup that was played last. */
  async lastSave(tag: string, setup: Setup): Promise<SavedGame | undefined> {
    return (await this.#readSlot(slotOf(tag, setup))).saves.toSorted((a, b) => b.order - a.order)[0];
  }

  async openRuns<State, Input, Event extends GameEvent>(
    game: Game<State, Input, Event>,
    setup: Setup,
  ): Promise<OpenRuns<Run<State, Input, Event>>> {
    const database = this.#database;
    const stored = await this.#readSlot(slotOf(game.tag, setup));
    const [cursors] = await Promise.all([database.cursors.toArray(), database.syncClock()]);
    const copies = recordsByRun(stored);
    const found: OpenRuns<Run<State, Input, Event>> = { runs: [], faults: [] };
    for (const save of stored.saves.toSorted((a, b) => b.order - a.order)) {
      const blocks = canRead('saves', save) && chainTo(save.base, blocksIn(copies.get(save.id)!));
      // Its log may be on a page that the server has yet to give, or erased until its own device sends it again.
      const isOnItsWay =
        cursors.some(({ more }) => more) || stored.deletions.some(({ run }) => run === save.id);
      if (blocks === undefined && isOnItsWay) continue;
      try {
        if (!blocks || !isIntact('saves', save)) throw new RangeError('Unreadable');
        const run = resumeSnapshot(game, { ...save, ...replaySoFar(save, blocks) });
        const interims = stored.runs.filter(
          (result) => result.interim && runOf(result) === save.id && canRead('runs', result),
        );
        this.#writers.set(run, new RunWriter(database, run, { save, blocks, interims }));
        found.runs.push(run);
      } catch (error) {
        found.faults.push(faultOf(save, error));
      }
    }
    return found;
  }

  /** Stores the run as it stands, with its results, in one transaction. If that fails, it is tried again. */
  async save(run: Run, milestones: readonly Milestone[] = [], closing = false): Promise<void> {
    const writer = this.#writers.get(run) ?? new RunWriter(this.#database, run);
    this.#writers.set(run, writer);
    writer.record(milestones, closing);
    await Promise.all([writer.save(), this.#noteMode(run)]);
  }

  /** Whether another tab or device has taken this run further, closed it or erased it. */
  async isOvertaken(run: Run): Promise<boolean> {
    await this.#database.syncClock();
    return this.#writers.get(run)?.isOvertaken() ?? false;
  }

  /** It writes even a mode that has not changed, so that a device which comes back can tell that this one played. */
  async #noteMode(run: Run): Promise<void> {
    const { setup } = run.data.origin;
    if (this.#noted.has(run) || !isOrdinary(setup)) return;
    this.#noted.add(run);
    const [scope, values] = [resumeScope(run.game.tag), Object.entries(resumeValues(setup))];
    if (setup.level && run.game.modes[setup.mode].skippable)
      values.push([`level/${setup.mode}`, setup.level]);
    await Promise.all(values.map(([key, value]) => this.#writeSetting(scope, key, value)));
  }

  async #readScope(scope: string): Promise<Record<string, unknown>> {
    const rows = await this.#database.settings.where({ scope }).toArray();
    return Object.fromEntries(rows.map(({ key, value }) => [key, value]));
  }

  #writeSetting(scope: string, key: string, value: SettingValue): Promise<void> {
    const database = this.#database;
    const next = async (): Promise<StoredSetting> => {
      const before = await database.settings.get([scope, key]);
      return { scope, key, value, counter: (before?.counter ?? 0) + 1 };
    };
    const write = (): Promise<void> =>
      database.transaction('rw', ['settings', 'queue'], async ({ idbtrans }) => {
        const row = await next();
        database.queueForSync(idbtrans, 'settings', [[scope, key]]);
        await database.settings.put(row);
      });
    return this.writes.write(`${scope}/${key}`, write, async () => ({ settings: [await next()] }));
  }

  /** Merges the inbox and what is needed of version 1's tables. If storage cannot be written, reading goes on without them. */
  async #catchUp(slot?: string): Promise<void> {
    await Promise.allSettled([emptyInbox(this.#database), upgradeFirst(this.#database, slot)]);
  }

  /** The saved games of a slot that nothing has replaced, with the other records of their runs. */
  async #readSlot(slot: string): Promise<Archive> {
    const database = this.#database;
    await this.#catchUp(slot);
    const stored = await database.transaction('r', RUN_TABLES, async () => {
      const keys = await database.saves.where({ slot }).primaryKeys();
      return readRuns(database, unique(keys.map(([run]) => run)));
    });
    const merged = mergeArchives(stored);
    return { ...merged, saves: merged.saves.filter((save) => save.slot === slot) };
  }
}
