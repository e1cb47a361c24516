// One device's storage, sync and games as the app wires them, in Node on an IndexedDB that is kept in memory.
import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import type { Setup } from '../../../src/core/game.ts';
import { common } from '../../../src/core/messages/common.ts';
import { SavingController } from '../../../src/element/controllers/saving.ts';
import { RunController } from '../../../src/element/run-controller.ts';
import { SaveClient } from '../../../src/element/run/save-client.ts';
import { CloudError } from '../../../src/hub/cloud/error.ts';
import { exchange } from '../../../src/hub/cloud/exchange.ts';
import { identityOf, type Session } from '../../../src/hub/cloud/session.ts';
import { ScoreUploader } from '../../../src/hub/leaderboards/score-uploader.ts';
import type { SyncRequest } from '../../../src/progress/protocol.ts';
import { priorityReplayFilter } from '../../../src/progress/stats/priority-replays.ts';
import { exportBackup, importBackup } from '../../../src/storage/backups.ts';
import { CustomLevelStore } from '../../../src/storage/custom-level-store.ts';
import { type Database, databaseNamed } from '../../../src/storage/database.ts';
import { eraseEverywhere, eraseHere } from '../../../src/storage/erasing.ts';
import { Outbox } from '../../../src/storage/outbox.ts';
import { RewardStore } from '../../../src/storage/reward-store.ts';
import { RunHistory } from '../../../src/storage/run-history.ts';
import { Saves } from '../../../src/storage/saves.ts';
import { SubmissionStore } from '../../../src/storage/submission-store.ts';
import { recordsOf } from '../../storage/records.ts';
import { ALL_GAMES, gameOf } from '../../support/all-games.ts';
import type { TestServer } from '../harness.ts';

export const manifests = ALL_GAMES.map(({ manifest }) => manifest);
const ignore = () => {};

const signedIn: Record<string, string> = {};
Object.assign(globalThis, { localStorage: signedIn });

/** The databases that are full. */
const full = new Set<string>();
for (const method of ['put', 'add'] as const) {
  const write = IDBObjectStore.prototype[method];
  IDBObjectStore.prototype[method] = function (...args) {
    if (full.has(this.transaction.db.name)) throw new DOMException('Full', 'QuotaExceededError');
    return write.apply(this, args);
  };
}

export interface Connection {
  /** The connection drops at this request, counted from 0. */
  cutAt?: number;
  /** That request reaches the server, and its reply is lost. */
  afterArriving?: boolean;
}

export class Device {
  readonly name: string;
  readonly database: Database;
  readonly saves: Saves;
  readonly customLevels: CustomLevelStore;
  readonly outbox: Outbox;
  readonly rewards: RewardStore;
  server: TestServer;
  session?: Omit<Session, 'server'>;
  /** Those of the last sync. */
  requests: SyncRequest[] = [];

  constructor(server: TestServer, name: string = randomUUID()) {
    [this.server, this.name, this.database] = [server, name, databaseNamed(name)];
    [this.saves, this.customLevels, this.outbox] = [
      new Saves(name),
      new CustomLevelStore(name),
      new Outbox(name),
    ];
    this.rewards = new RewardStore(manifests, name);
  }

  signIn(session: Omit<Session, 'server'>): this {
    this.session = session;
    signedIn[this.database.syncKey] = 'on';
    return this;
  }

  async recover(code: string): Promise<this> {
    return this.signIn(
      (await this.server.call('POST /api/account/recover', { body: { code, deviceName: 'Phone' } })).json(),
    );
  }

  async join(other: Device): Promise<this> {
    const { code } = (
      await this.server.call('POST /api/account/join-code', { token: other.session!.token })
    ).json();
    return this.signIn(
      (await this.server.call('POST /api/account/join', { body: { code, deviceName: 'Phone' } })).json(),
    );
  }

  signOut(): void {
    this.session = undefined;
    delete signedIn[this.database.syncKey];
  }

  /** Turns sync off. The function that it returns goes back to the account. */
  turnOff(): () => this {
    const dormant = this.session!;
    this.signOut();
    return () => this.signIn({ ...dormant, bookmark: randomUUID() });
  }

  async chooseLeaderboards(leaderboards: boolean): Promise<void> {
    const session = this.session!;
    const account = await this.#ask('PATCH /api/account', { leaderboards });
    this.session = { ...session, account, joinings: (session.joinings ?? 0) + 1 };
  }

  /** Sends what waits for the leaderboards, and resolves to how many runs that was. */
  async sendRuns(): Promise<number> {
    let sent = 0;
    await new ScoreUploader({
      manifests,
      identity: () => this.session && identityOf(this.session),
      onLeft: () => (this.session!.account.leaderboards = false),
      submit: async (tag, body) => (sent++, (await this.#ask(`POST /api/boards/${tag}`, body)).placings),
      outbox: this.outbox,
      history: new RunHistory(this.name),
      submissions: new SubmissionStore(this.name),
    }).uploadAll();
    return sent;
  }

  async #ask(line: string, body: unknown) {
    const response = await this.server.call(line, { token: this.session!.token, body });
    const reply = response.json();
    if (response.statusCode !== 200)
      throw new CloudError(reply.code, common.verbatim({ text: reply.message }), response.statusCode);
    return reply;
  }

  /** Undefined if the connection dropped. */
  async sync({ cutAt = Infinity, afterArriving = false }: Connection = {}) {
    this.requests = [];
    const send = async (body: SyncRequest) => {
      const isCut = this.requests.push(body) - 1 === cutAt;
      const reply = (!isCut || afterArriving) && (await this.#ask('POST /api/sync', body));
      if (isCut) throw new CloudError('offline', common.verbatim({ text: 'Offline' }));
      return reply;
    };
    const isEssential = priorityReplayFilter(await this.rewards.summary());
    const options = { ...identityOf(this.session!), returning: true, send, received: ignore, isEssential };
    return exchange(this.outbox, options).catch((error) =>
      error.code === 'offline' ? undefined : Promise.reject(error),
    );
  }

  async eraseHere(): Promise<void> {
    this.signOut();
    await eraseHere(this.database);
  }

  async eraseEverywhere(): Promise<void> {
    await this.rewards.summary();
    await eraseEverywhere(this.database, this.session!.account.id);
  }

  export = () => exportBackup(this.database, ignore);
  import = (file: Blob) => importBackup(this.database, file, { onProgress: ignore, onMerged: ignore });
  records = () => recordsOf(this.database);

  setFull(isFull: boolean): void {
    full[isFull ? 'add' : 'delete'](this.database.name);
  }

  /** A game in play, as its element holds it. `leave` resolves once its writes have succeeded or failed. */
  async open(tag: string, asked: Partial<Setup> = {}) {
    const { definition } = gameOf(tag);
    const uses = new Set<Promise<unknown>>();
    const saves = new SaveClient(this.name, ignore);
    const use = saves.use.bind(saves);
    saves.use = (job) => {
      const using = use(job);
      uses.add(using);
      return using;
    };
    const runs = new RunController({
      game: definition,
      request: () => ({ setup: asked, challenge: false }),
      saves: () => saves,
      createState: (origin) => definition.rules.create(origin),
      drawn: async () => {},
    });
    const warnings: string[] = [];
    runs.events.on('error', ({ message }) => warnings.push(message));
    new SavingController({ addController: ignore } as never, runs, { inSight: false } as never);
    runs.load();
    await runs.ready;
    runs.start();
    async function leave() {
      runs.pause();
      await Promise.all(uses);
    }
    return Object.assign(runs, { saves, warnings, leave });
  }
}
