import type { ReactiveControllerHost } from 'lit';
import type { Day } from '../../progress/days.ts';
import type { DailyRecord, Summary } from '../../progress/stats/types.ts';
import { store } from './store.ts';

interface Query {
  day: Day;
  summary?: Summary;
}

/** One day's results by game, for a screen. Years of them are too many to hold, so each is read when it is shown. */
export class DailyRecords {
  #query?: Query;
  #read?: { day: Day; records: Map<string, DailyRecord> };

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Undefined until they have been read. The host then renders again. */
  on(day: Day): Map<string, DailyRecord> | undefined {
    const { summary } = store;
    if (this.#query?.day !== day || this.#query.summary !== summary)
      void this.#readFor((this.#query = { day, summary }));
    return this.#read?.day === day ? this.#read.records : undefined;
  }

  async #readFor(query: Query): Promise<void> {
    const reader = await import('./progress.ts').catch(() => {});
    const records = await reader?.readDailies(query.day);
    if (!records || query !== this.#query) return;
    this.#read = { day: query.day, records };
    this.host.requestUpdate();
  }
}
