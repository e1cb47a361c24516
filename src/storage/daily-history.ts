import type { Setup } from '../core/game.ts';
import { DAILY_PREFIX } from '../core/setup.ts';
import { unique } from '../progress/collections.ts';
import { addDays, type Day, dayOfSeed } from '../progress/days.ts';
import { type Result, withoutReplay } from '../progress/records.ts';
import { hasIntactReplay } from '../progress/replays.ts';
import { dailyRecordOf } from '../progress/stats/daily-record.ts';
import { starsOf } from '../progress/stats/scoring.ts';
import { streakOn } from '../progress/streaks.ts';
import { type Database, databaseNamed } from './database.ts';
import { emptyInbox } from './merging.ts';
import { prefixOf, resultsAt, unindexed } from './result-index.ts';

/** How far back a player's own figures are compared, and how much of a streak is read at first. */
const RECENT_DAYS = 30;
/** Sorts after every date. */
const END = '~';

/** Whether a result with a daily's seed is one of the player's dailies. */
export type Counts = (result: Result) => boolean;

/** Reads dailies without the games' manifests or the running totals, which an embed does not have. */
export class DailyHistory {
  readonly #database: Database;

  constructor(name = 'default') {
    this.#database = databaseNamed(name);
  }

  /** The tries at one daily. */
  async triesAt(tag: string, setup: Setup): Promise<Result[]> {
    // If storage cannot be written, reading goes on without the newest.
    await emptyInbox(this.#database).catch(() => {});
    return (await resultsAt(this.#database.runs, prefixOf(tag, setup)).toArray()).map(unindexed);
  }

  /** The best try that finished a daily, of those that have their replay. */
  async finishedAt(tag: string, setup: Setup): Promise<Result | undefined> {
    const record = dailyRecordOf((await this.triesAt(tag, setup)).filter(hasIntactReplay));
    return record?.done ? record.best : undefined;
  }

  /** One game's finished tries in the month before `day`, oldest day first. */
  finishedBefore(tag: string, day: Day, counts: Counts): Promise<Result[]> {
    return this.#finished(tag, addDays(day, -RECENT_DAYS), day, counts);
  }

  /** The days on which any game's daily is done, ascending. It reads back as far as the streak goes, and little further. */
  async daysOfStreak(today: Day, counts: Counts): Promise<Day[]> {
    const tags = await this.#tags();
    let days: Day[] = [];
    for (let reach = RECENT_DAYS, until = END; ; reach *= 2) {
      const from = addDays(today, -reach);
      const results = await Promise.all(tags.map((tag) => this.#finished(tag, from, until, counts)));
      days = [...unique(results.flat().flatMap(({ setup }) => dayOfSeed(setup) ?? [])).toSorted(), ...days];
      const { length, forgiven } = streakOn(days, today);
      // Today and a forgiven day may lie at its ends.
      if (length + forgiven.length + 2 < reach) return days;
      until = from;
    }
  }

  /** A day's places sort after its bare seed, so `until` itself is left out. */
  async #finished(tag: string, from: Day, until: Day, counts: Counts): Promise<Result[]> {
    const range = resultsAt(this.#database.runs, [tag, DAILY_PREFIX + from], [tag, DAILY_PREFIX + until]);
    const results = await range.toArray();
    return results.filter((result) => starsOf(result) > 0 && counts(result)).map(withoutReplay);
  }

  /** The games that have results. Each lookup skips to the next game in the index. */
  async #tags(): Promise<string[]> {
    const tags: string[] = [];
    for (;;) {
      const after = this.#database.runs.where('place').above([tags.at(-1) ?? '', []]);
      const next = await after.first();
      if (!next) return tags;
      tags.push(next.game);
    }
  }
}
