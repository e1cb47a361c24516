// What the server's owner can do from the command line. Each is an ordinary write, so it is safe beside a running server.
import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { accountOf } from './accounts/authenticate.ts';
import { INVITE_DAYS, issueCode } from './accounts/codes.ts';
import { cleanNickname } from './accounts/names.ts';
import type { Config } from './config.ts';
import { GAME_TAGS } from './games.ts';
import type { Store } from './store/open.ts';
import { dumpFile, writeFile } from './store/sqlite/open.ts';
import type { AccountRow, Batch } from './store/tables.ts';
import { newVersionVector } from './store/version-vector.ts';

export interface CommandContext {
  store: Store;
  config: Config;
  json: boolean;
}

export interface Command {
  /** Its words, then its operands. One in brackets may be left out. */
  usage: string;
  help: string;
  /** It may run before the server has ever started. */
  needsNoData?: true;
  /** Resolves to what is printed. */
  run: (context: CommandContext, ...operands: string[]) => Promise<string>;
}

const MOST_INVITATIONS = 1000;

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const named = ({ nickname, id }: AccountRow): string => `${nickname} (${id})`;

async function find({ accounts }: Store, wanted: string): Promise<AccountRow> {
  const byId = await accounts.get(wanted);
  if (byId) return byId;
  const found = (await accounts.list()).filter(({ nickname }) => nickname === wanted.normalize());
  if (found.length === 0)
    throw new Error(`No account has the id or nickname "${wanted}". See "pocket-arcade accounts list".`);
  const ids = found.map(({ id }) => id).join(', ');
  if (found.length > 1)
    throw new Error(`${found.length} accounts are called "${wanted}". Give an id: ${ids}`);
  return found[0];
}

async function list({ store, json }: CommandContext): Promise<string> {
  const accounts = (await store.accounts.list()).map((row) => {
    const { devices, scores, bytes } = row;
    const [banned, created] = [row.banned === 1, new Date(row.created).toISOString()];
    return { nameFixed: false, ...accountOf(row), banned, created, devices, scores, bytes };
  });
  if (json) return JSON.stringify(accounts, undefined, 2);
  const line = (id: string, created: string, numbers: unknown[], rest: string): string =>
    [id.padEnd(16), created.padEnd(10), ...numbers.map((n) => String(n).padStart(7)), rest].join('  ');
  const lines = accounts.map(({ id, created, devices, scores, bytes, nickname, banned, nameFixed }) => {
    const name = `${nickname}${banned ? '  (banned)' : ''}${nameFixed ? '  (name fixed)' : ''}`;
    return line(id, created.slice(0, 10), [devices, scores, (bytes / 1e6).toFixed(1)], name);
  });
  return [line('ID', 'CREATED', ['DEVICES', 'SCORES', 'MB'], 'NICKNAME'), ...lines].join('\n');
}

/** With a new version vector, every device notices the restore and sends all its records again. */
async function* withNewVersionVectors(batches: AsyncIterable<Batch>): AsyncGenerator<Batch> {
  for await (const batch of batches)
    yield batch[0] === 'accounts'
      ? ['accounts', batch[1].map((row) => ({ ...row, lineage: newVersionVector(row.cursor) }))]
      : batch;
}

async function accountsIn(file: string): Promise<number> {
  let accounts = 0;
  for await (const [table, rows] of dumpFile(file)) if (table === 'accounts') accounts += rows.length;
  return accounts;
}

function requireOtherFile(file: string, { dataFile }: Config): void {
  if ([file, dataFile].every((path) => existsSync(path)) && realpathSync(file) === realpathSync(dataFile))
    throw new Error(`${file} is the server's own data file. Name another.`);
}

export const COMMANDS: Command[] = [
  { usage: 'accounts list', help: 'Every account; with --json, as an array', needsNoData: true, run: list },
  {
    usage: 'accounts rename ACCOUNT NICKNAME',
    help: 'Set a nickname that the player cannot change',
    async run({ store }, wanted, typed) {
      const [account, nickname] = [await find(store, wanted), cleanNickname(typed)];
      await store.accounts.update(account.id, { nickname, nameFixed: 1 });
      return `${named(account)} is now ${nickname}.`;
    },
  },
  {
    usage: 'accounts ban ACCOUNT',
    help: 'Shut it out and remove its scores; its progress is kept',
    async run({ store }, wanted) {
      const account = await find(store, wanted);
      await store.accounts.update(account.id, { banned: 1 });
      return `Banned ${named(account)}, and removed ${counted(await store.scores.remove(account.id), 'score')}.`;
    },
  },
  {
    usage: 'accounts unban ACCOUNT',
    help: 'Let it in again',
    async run({ store }, wanted) {
      const account = await find(store, wanted);
      await store.accounts.update(account.id, { banned: 0 });
      return `${named(account)} may play again.`;
    },
  },
  {
    usage: 'accounts delete ACCOUNT',
    help: 'Delete it with all its data',
    async run({ store }, wanted) {
      const account = await find(store, wanted);
      await store.accounts.delete(account.id);
      return `Deleted ${named(account)}.`;
    },
  },
  {
    usage: 'scores remove ACCOUNT [GAME]',
    help: 'Take its rows off the leaderboards; those runs stay off',
    async run({ store }, wanted, game?: string) {
      if (game !== undefined && !GAME_TAGS.includes(game))
        throw new Error(`There is no game "${game}". The games are ${GAME_TAGS.join(', ')}.`);
      const account = await find(store, wanted);
      await store.scores.markClaimsRemoved(account.id, game);
      return `Removed ${counted(await store.scores.remove(account.id, game), 'score')} of ${named(account)}.`;
    },
  },
  {
    usage: 'invite [COUNT]',
    help: `Print invitations; each makes one account within ${INVITE_DAYS} days`,
    needsNoData: true,
    async run({ store }, count = '1') {
      if (!/^[1-9]\d*$/.test(count) || Number(count) > MOST_INVITATIONS)
        throw new Error(`COUNT must be a whole number from 1 to ${MOST_INVITATIONS}, but it is "${count}".`);
      const invite = (): Promise<string> => issueCode({ store, now: Date.now }, 'invite', null);
      return (await Promise.all(Array.from({ length: Number(count) }, invite))).join('\n');
    },
  },
  {
    usage: 'backup FILE',
    help: 'Write all the data to one SQLite file',
    async run({ store, config }, file) {
      requireOtherFile(file, config);
      await writeFile(file, store.dump());
      return `Wrote ${counted(await accountsIn(file), 'account')} to ${file}.`;
    },
  },
  {
    usage: 'restore FILE',
    help: 'Replace all the data with a backup, keeping a copy first',
    needsNoData: true,
    async run({ store, config }, file) {
      requireOtherFile(file, config);
      // This reads the whole file, so a bad one is refused before anything has changed.
      const accounts = await accountsIn(file);
      const copy = `${config.dataFile}.before-restore-${new Date().toISOString().replace(/\D/g, '')}`;
      mkdirSync(dirname(copy), { recursive: true, mode: 0o700 });
      await writeFile(copy, store.dump());
      await store.load(withNewVersionVectors(dumpFile(file)));
      return `Restored ${counted(accounts, 'account')} from ${file}.\nWhat it replaced is in ${copy}.`;
    },
  },
];
