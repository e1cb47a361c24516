// Version 1 kept everything as untyped `facts`, and `items` on named shelves. This reads them out as today's rows.
import { type Archive, TABLE_NAMES } from '../../progress/archive.ts';
import { groupBy } from '../../progress/collections.ts';
import { mergeArchives } from '../../progress/merge.ts';
import { type OldRows, type OldTable, validOldRows } from '../../progress/version-1/records.ts';
import {
  currentRunId,
  lastInEachMode,
  type PlayedSetup,
  resumeSettingsOf,
  upgradePurchase,
  upgradeRun,
} from '../../progress/version-1/upgrade.ts';
import { bytesOf, recordsOf } from './merging.ts';
import type { Batch, ScoreRow } from './tables.ts';
import { newAccount, newVersionVector } from './version-vector.ts';

export interface OldFact {
  kind: 'account' | 'device' | 'join' | 'recovery' | 'claim' | 'entrant' | 'leaving';
  key: string;
  owner: string;
  text: string;
  expires?: number | null;
}

export interface OldItem {
  /** On an account's shelf: its table, then its key. */
  id: string;
  text: string;
}

export interface OldData {
  facts(): Promise<OldFact[]>;
  /** A family is a table and then a run or level, as in `links["abc"]`. Settings have none. */
  families(shelf: string): Promise<(string | null)[]>;
  items(shelf: string, family: string | null): Promise<OldItem[]>;
  text(shelf: string, id: string): Promise<string | undefined>;
}

const rowsIn = <Row>(items: OldItem[], table: string): Row[] =>
  items.filter(({ id }) => id.startsWith(`${table}[`)).map(({ text }) => JSON.parse(text) as Row);

const oldRowsIn = <Name extends OldTable>(items: OldItem[], table: Name): OldRows[Name][] =>
  validOldRows(table, rowsIn<OldRows[Name]>(items, table));

/**
 * One run or level at a time. Links with no head, as in an account that filled before the heads were sent, can be of
 * no use. Their device still holds the whole run, and sends it again.
 */
async function* progressOf(old: OldData, shelf: string): AsyncGenerator<Archive> {
  const parentOf = (family: string | null): string =>
    family ? currentRunId(JSON.parse(family.slice(family.indexOf('[')))[0]) : '';
  let played: PlayedSetup[] = [];
  const loose: Partial<Archive>[] = [];
  for (const [parent, families] of groupBy(await old.families(shelf), parentOf)) {
    const items = (await Promise.all(families.map((family) => old.items(shelf, family)))).flat();
    const heads = oldRowsIn(items, 'heads');
    const run = { heads, links: oldRowsIn(items, 'links'), results: oldRowsIn(items, 'results') };
    played = lastInEachMode([...played, ...heads]);
    const unchanged = Object.fromEntries(TABLE_NAMES.map((table) => [table, rowsIn(items, table)]));
    const payments = oldRowsIn(items, 'purchases').map(upgradePurchase);
    if (parent === '') loose.push(unchanged);
    else yield mergeArchives(unchanged, upgradeRun(run), { payments });
  }
  yield mergeArchives(...loose, { settings: resumeSettingsOf(played) });
}

async function scoreOf(old: OldData, board: string, account: string): Promise<ScoreRow[]> {
  const [row, bulk] = await Promise.all(
    ['row', 'bulk'].map((part) => old.text(`board/${board}`, `${part}/${account}`)),
  );
  if (!row) return [];
  const { figures, detail, date } = JSON.parse(row);
  const { replay = '', memo } = JSON.parse(bulk ?? '{}');
  const [first, second = 0, third = 0] = figures as number[];
  const details = {
    seconds: detail?.seconds ?? null,
    daily: detail?.daily ?? null,
    stars: memo ? JSON.stringify(memo) : null,
  };
  return [{ board, account, game: board.split('/')[0], first, second, third, date, replay, ...details }];
}

/** Inputs whose run never arrived are dropped. Every device sends its records again afterwards, that run included. */
export async function* dumpVersion1(old: OldData): AsyncGenerator<Batch> {
  const facts = await old.facts();
  const leaving = new Set(facts.filter(({ kind }) => kind === 'leaving').map(({ key }) => key));
  for (const [account, owned] of groupBy(facts, ({ owner }) => owner)) {
    const of = (kind: OldFact['kind']): OldFact[] => owned.filter((fact) => fact.kind === kind);
    const [name] = of('account');
    if (!name || leaving.has(account)) continue;
    const devices = of('device').map(({ key, text }) => ({ tokenHash: key, account, ...JSON.parse(text) }));
    yield ['devices', devices];
    const codes = owned.flatMap(({ kind, key, expires = null }) =>
      kind === 'join' || kind === 'recovery' ? { hash: key, kind, account, expires } : [],
    );
    yield ['codes', codes];
    // Version 1 did not note a claim's game.
    const claim = { account, game: '', removed: 0 } as const;
    yield ['claims', of('claim').map(({ key, text }) => ({ ...claim, fingerprint: key, day: text }))];
    for (const { text: board } of of('entrant')) yield ['scores', await scoreOf(old, board, account)];

    let [cursor, bytes] = [0, 0];
    for await (const archive of progressOf(old, `progress/${account}`)) {
      const records = recordsOf(archive).map((record) => ({ ...record, account, sequence: ++cursor }));
      bytes += bytesOf(records);
      yield ['records', records];
    }
    const created = Math.min(Date.now(), ...devices.map((device) => device.created as number));
    const row = newAccount(account, JSON.parse(name.text), created);
    yield ['accounts', [{ ...row, cursor, bytes, lineage: newVersionVector(cursor) }]];
  }
}
