import type { Message } from '../../../core/catalogue.ts';
import { isResumeScope } from '../../../progress/records.ts';
import type { MergeDiff } from '../../../storage/merging.ts';
import { backupMessages as m } from '../../messages/backup.ts';

const KINDS = ['results', 'replays', 'savedGames', 'purchases', 'customLevels', 'settings'] as const;

/** Counts what an import adds, batch by batch. */
export class ImportCounts {
  readonly #counts = { results: 0, replays: 0, savedGames: 0, purchases: 0, customLevels: 0, settings: 0 };

  get isEmpty(): boolean {
    return KINDS.every((kind) => this.#counts[kind] === 0);
  }

  add({ added, dropped }: MergeDiff): void {
    const counts = this.#counts;
    const known = new Set(dropped.runs.map(({ id }) => id));
    const results = added.runs.filter(({ blank }) => !blank);
    counts.results += results.filter(({ id }) => !known.has(id)).length;
    counts.replays += results.filter(({ id, replay }) => replay && known.has(id)).length;
    counts.savedGames += added.saves.length;
    counts.purchases += added.payments.filter(({ kind }) => kind === 'purchase').length;
    counts.customLevels += added.levels.length;
    counts.settings += added.settings.filter(({ scope }) => !isResumeScope(scope)).length;
  }

  describe(): Message {
    if (this.isEmpty) return m.nothingNew;
    const kinds = KINDS.filter((kind) => this.#counts[kind] > 0);
    return m.added({ list: kinds.map((kind) => m[kind]({ count: this.#counts[kind] })) });
  }
}
