// A result's replay is one string: a checksum, a heading, the log's full blocks and its last lines, separated by dots.
import { FORMAT, type Replay } from '../core/formats.ts';
import { checkReplaySize, LONGEST_REPLAY } from '../core/replay.ts';
import { blockAfter, type LogWriter, readLog } from './log.ts';
import { pack, unpack } from './packing.ts';
import { type Block, type Result, runOf, type SavedGame, shortDigest } from './records.ts';

export const dataOf = (blocks: readonly Block[] = []): string[] => blocks.map(({ data }) => data);

/** `id` is the result's. The checksum covers it, so that a replay fits no other result. */
export function packReplay(
  id: string,
  { origin, tick }: Pick<Replay, 'origin' | 'tick'>,
  log: LogWriter,
): string {
  const heading = JSON.stringify({ seed: origin.seed, options: origin.options, tick, board: origin.board });
  const body = [pack(heading, 'steps'), ...dataOf(log.blocks), pack(log.tail)].join('.');
  return `${shortDigest(id + body)}.${body}`;
}

export function hasIntactReplay({ id, replay }: Result): boolean {
  const [checksum] = replay?.split('.', 1) ?? [];
  return checksum !== undefined && checksum === shortDigest(id + replay!.slice(checksum.length + 1));
}

/** The blocks of a result's log. The last holds fewer lines than a full one, or none. */
export function blocksOf(result: Result): Block[] {
  const blocks: Block[] = [];
  for (const data of result.replay?.split('.').slice(2) ?? [])
    blocks.push(blockAfter(runOf(result), blocks.at(-1)?.digest ?? '', data));
  return blocks;
}

/** Throws if it is damaged. The result must have a replay. */
export function unpackReplay({ game, rules, setup, report, replay }: Result): Replay {
  const [, heading, ...blocks] = replay!.split('.');
  const text = unpack(heading, LONGEST_REPLAY, 'steps');
  checkReplaySize(text);
  const { tick, ...origin } = JSON.parse(text);
  const log = readLog(blocks);
  return { format: FORMAT, game, rules, origin: { setup, ...origin }, score: report.score, tick, log };
}

/** Throws if it is damaged. `blocks` are the saved game's own, in order. */
export function replaySoFar({ game, rules, origin, report, tick, tail }: SavedGame, blocks: Block[]): Replay {
  const log = readLog(dataOf(blocks), tail);
  return { format: FORMAT, game, rules, origin, score: report.score, tick, log };
}
