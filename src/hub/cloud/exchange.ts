import { countRecords } from '../../progress/archive.ts';
import type { OfflineChanges } from '../../progress/offline-conflicts.ts';
import type { SyncReply, SyncRequest } from '../../progress/protocol.ts';
import type { Result } from '../../progress/records.ts';
import type { QueueName, SyncCheckpoint } from '../../storage/database.ts';
import { type Outbox, SYNC_QUEUES } from '../../storage/outbox.ts';
import { CloudError } from './error.ts';
import type { SyncIdentity } from './session.ts';
import { type Batch, BATCH_LIMITS, batchOf, changesIn } from './sync-batch.ts';

export interface ExchangeOptions extends SyncIdentity {
  /** Other devices may have played unseen, so the device fetches before it sends. */
  returning?: boolean;
  send: (request: SyncRequest) => Promise<SyncReply>;
  /** The reply has changed records on this device. */
  received: () => void;
  /** Whether a full account should take this result's replay too. */
  isEssential: (result: Result) => boolean;
  /** Called with the share that is done, if there is more than a batch to do. */
  onProgress?: (share: number) => void;
}

export interface ExchangeResult {
  /** How many records were too large or too damaged to send. */
  unsendable: number;
  /** The account takes only essential replays. */
  full: boolean;
}

const NOTHING = batchOf(undefined, []);

class Exchanger {
  /** What the last reply said. Undefined before the first. */
  full: boolean | undefined;
  /** The queues that have been emptied. What is saved meanwhile waits, so a game in play cannot keep an exchange going. */
  readonly #drained = new Set<QueueName>();
  #done = 0;

  constructor(
    private readonly outbox: Outbox,
    private readonly options: ExchangeOptions,
    public checkpoint: SyncCheckpoint,
    private toSend: number,
  ) {}

  async pull(offlineChanges?: OfflineChanges): Promise<void> {
    do await this.#send(NOTHING, offlineChanges);
    while (this.checkpoint.more || this.checkpoint.cursor === undefined);
  }

  async pushAll(): Promise<void> {
    for (let queue; (queue = this.#nextQueue());) {
      const queued = await this.outbox.peek(queue, BATCH_LIMITS.records);
      const batch = batchOf(queue, queued);
      if (batch.sent.length === queued.length && queued.length < BATCH_LIMITS.records)
        this.#drained.add(queue);
      if (countRecords(batch.changes) + batch.unsendable > 0) await this.#send(batch);
      else if (queued.length > 0) await this.outbox.remove(queued);
    }
  }

  #nextQueue(): QueueName | undefined {
    const queues: QueueName[] = this.full === false ? [...SYNC_QUEUES, 'held'] : SYNC_QUEUES;
    return queues.find((queue) => !this.#drained.has(queue));
  }

  get hasWork(): boolean {
    return this.#nextQueue() !== undefined;
  }

  async #send(
    { changes, sent, deferred, unsendable }: Batch,
    offlineChanges?: OfflineChanges,
  ): Promise<void> {
    const { outbox, options, checkpoint } = this;
    const { device } = checkpoint;
    if (changes.settings) await outbox.noteSentSettings(device, changes.settings);
    const essential = changes.runs
      ?.filter((result) => result.replay && options.isEssential(result))
      .map(({ id }) => id);
    const reply = await options.send({
      cursor: checkpoint.cursor,
      changes,
      ...(essential?.length && { essential }),
    });
    const received = changesIn(reply);
    if (reply.reset && checkpoint.cursor !== undefined) {
      this.checkpoint = await outbox.startOver(options, !!checkpoint.joining);
      return this.#drained.clear();
    }
    const { cursor, more, left = 0, withheld = [] } = reply;
    this.full = !!reply.full;
    this.checkpoint = {
      device,
      cursor,
      more,
      joining: checkpoint.joining && more,
      unsendable: checkpoint.unsendable + unsendable,
    };
    const later = { replays: deferred, held: withheld };
    if (await outbox.applyReply(this.checkpoint, { sent, later, changes: received, offlineChanges }))
      options.received();

    this.toSend = Math.max(0, this.toSend - sent.length);
    this.#done += sent.length + countRecords(received);
    const total = this.#done + this.toSend + left;
    if (total > BATCH_LIMITS.records) options.onProgress?.(this.#done / total);
  }
}

const refusesOnlyWrites = (error: unknown): boolean =>
  error instanceof CloudError &&
  (error.code === 'server-full' || (!error.isTemporary && error.status !== 401 && error.code !== 'banned'));

/**
 * Sends what is queued and merges what is new, a batch at a time: deletions, then results and saves, then replays.
 * It can be cut off at any point, and lose nothing.
 */
export async function exchange(outbox: Outbox, options: ExchangeOptions): Promise<ExchangeResult> {
  const checkpoint = await outbox.checkpointOf(options);
  const toSend = await outbox.workLeft();
  const exchanger = new Exchanger(outbox, options, checkpoint, toSend);
  // It follows a whole reading of the account, so that the other devices' runs are queued too.
  const beginRound = async (): Promise<void> => {
    if (options.joined !== undefined) await outbox.beginUploadRound(options.device, options.joined);
  };
  if (checkpoint.joining || (options.returning && toSend > 0))
    await exchanger.pull(await outbox.offlineChanges());
  try {
    do {
      await exchanger.pushAll();
      if (exchanger.full === undefined || exchanger.checkpoint.more) await exchanger.pull();
    } while (exchanger.hasWork);
  } catch (error) {
    // A server that takes no more still has the other devices' play to give.
    if (refusesOnlyWrites(error)) await exchanger.pull().then(beginRound);
    throw error;
  }
  await beginRound();
  return { unsendable: exchanger.checkpoint.unsendable, full: !!exchanger.full };
}
