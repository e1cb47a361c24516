import * as v from 'valibot';
import { GameError } from '../core/errors.ts';
import type { Game, GameEvent, Milestone } from '../core/game.ts';
import { FORMAT } from '../core/writers.ts';
import type { Run } from '../core/run.ts';
import type { Settings } from '../core/settings.ts';
import type { Setup } from '../core/setup.ts';
import { resumeSnapshot } from '../core/snapshot.ts';
import { type Branch, mergeCopies } from '../progress/merge.ts';
import {
  headSummarySchema,
  levelWinSchema,
  type RunHead,
  SHARED_SCOPE,
  slotOf,
  trackOf,
} from '../progress/records.ts';
import { type Database, databaseNamed } from './database.ts';
import { Journal } from './journal.ts';

export interface OpenRuns<SomeRun> {
  /** The most recently played first. There are several only where copies diverged. */
  runs: SomeRun[];
  /** Why a stored run could not be read. It stays as it is. */
  faults: GameError[];
}

const isReadable = (head: RunHead): boolean => head.format <= FORMAT && v.is(headSummarySchema, head);

/** A player's runs, results and settings under one storage name. */
export class Saves {
  readonly #database: Database;
  readonly #journals = new WeakMap<Run, Journal>();

  constructor(name = 'default') {
    this.#database = databaseNamed(name);
  }

  /** Unchecked: the caller knows the schema. */
  async readSettings(tag: string): Promise<Record<string, unknown>> {
    const { settings } = this.#database;
    const scopes = await Promise.all([SHARED_SCOPE, tag].map((scope) => settings.where({ scope }).toArray()));
    return Object.fromEntries(scopes.flat().map(({ key, value }) => [key, value]));
  }

  async writeSettings(game: Pick<Game, 'tag' | 'settings'>, changes: Settings): Promise<void> {
    const { settings } = this.#database;
    const rows = Object.entries(changes).map(([key, value]) => {
      return { scope: game.settings[key].shared ? SHARED_SCOPE : game.tag, key, value };
    });
    await this.#database.transaction('rw', ['settings', 'outbox'], async ({ idbtrans }) => {
      const keys = rows.map(({ scope, key }): [string, string] => [scope, key]);
      const before = await settings.bulkGet(keys);
      this.#database.track(idbtrans, 'settings', keys);
      await settings.bulkPut(rows.map((row, i) => ({ ...row, counter: (before[i]?.counter ?? 0) + 1 })));
    });
  }

  /** The ordinary run that was played last, open or not, in one mode or in any. */
  async latest(game: Pick<Game, 'tag' | 'modes'>, mode?: string): Promise<RunHead | undefined> {
    const tracks = (mode ? [mode] : Object.keys(game.modes)).map((name) => trackOf(game.tag, name));
    const heads = await Promise.all(tracks.map((track) => this.#highest('[track+order]', track)));
    return heads.filter((head) => head !== undefined).toSorted((a, b) => b.order - a.order)[0];
  }

  /** Of ranked runs. Open ones count too, so an endless run records its best as it goes. */
  async best(tag: string, setup: Setup): Promise<number> {
    const head = await this.#highest('[slot+report.score]', slotOf(tag, setup), ({ ranked }) => ranked);
    return head?.report.score ?? 0;
  }

  /** The most stars won on each level. */
  async starsByLevel(tag: string, mode: string): Promise<Map<number, number>> {
    const results = await this.#database.results
      .where('[game+date]')
      .between([tag, 0], [tag, Infinity])
      .toArray();
    const stars = new Map<number, number>();
    for (const { setup, report } of results.filter((result) => v.is(levelWinSchema, result))) {
      if (setup.mode === mode) stars.set(setup.level!, Math.max(stars.get(setup.level!) ?? 0, report.stars));
    }
    return stars;
  }

  async openRuns<State, Input, Event extends GameEvent>(
    game: Game<State, Input, Event>,
    setup: Setup,
  ): Promise<OpenRuns<Run<State, Input, Event>>> {
    const [branches] = await Promise.all([
      this.#openBranches(slotOf(game.tag, setup)),
      this.#database.syncClock(),
    ]);
    const found: OpenRuns<Run<State, Input, Event>> = { runs: [], faults: [] };
    for (const { head, links } of branches) {
      try {
        const run = resumeSnapshot(game, { ...head, log: links?.map((link) => link.entry) });
        this.#journals.set(run, new Journal(this.#database, run, head.digest));
        found.runs.push(run);
      } catch (error) {
        if (!(error instanceof GameError)) throw error;
        found.faults.push(new GameError('damaged-save', `A saved game was kept unopened. ${error.message}`));
      }
    }
    return found;
  }

  /** Stores the run as it stands, with its results, in one transaction. */
  save(run: Run, milestones: readonly Milestone[] = [], closing = false): Promise<void> {
    const journal = this.#journals.get(run) ?? new Journal(this.#database, run);
    this.#journals.set(run, journal);
    return journal.save(milestones, closing);
  }

  /** Whether another tab has taken this run further, or erased it. */
  async isOvertaken(run: Run): Promise<boolean> {
    await this.#database.syncClock();
    return this.#journals.get(run)?.isOvertaken() ?? false;
  }

  #highest(
    index: string,
    group: string,
    counts = (_head: RunHead): boolean => true,
  ): Promise<RunHead | undefined> {
    return this.#database.heads
      .where(index)
      .between([group, 0], [group, Infinity])
      .filter((head) => isReadable(head) && counts(head))
      .last();
  }

  #openBranches(openSlot: string): Promise<Branch[]> {
    const { heads, links } = this.#database;
    return this.#database.transaction('r', heads, links, async () => {
      const ids = new Set((await heads.where({ openSlot }).primaryKeys()).map(([id]) => id));
      const runs = await Promise.all(
        [...ids].map(async (id) =>
          mergeCopies(await heads.where({ id }).toArray(), await links.where({ run: id }).toArray()),
        ),
      );
      const open = runs.flat().filter(({ head }) => head.openSlot === openSlot);
      return open.toSorted((a, b) => b.head.order - a.head.order);
    });
  }
}
