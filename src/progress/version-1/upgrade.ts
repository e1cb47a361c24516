// Turns records of version 1 into today's, for the database, a backup and the server alike. Each gives the same
// records from the same play, so nothing is counted twice. The old tombstones are left out: what they erased is
// gone already, and none says which account it was meant for.
import type { LogEntry } from '../../core/run.ts';
import { isOrdinary } from '../../core/setup.ts';
import { type Archive, fullArchive } from '../archive.ts';
import { getOrCreate, groupBy } from '../collections.ts';
import { blocksIn, chainTo } from '../copies.ts';
import { LogWriter, readLog } from '../log.ts';
import { mergeArchives } from '../merge.ts';
import {
  type Erasable,
  nameOf,
  type Payment,
  RECORD_FORMAT,
  type Result,
  resumeScope,
  resumeValues,
  runOf,
  slotOf,
  type StoredSetting,
} from '../records.ts';
import { blocksOf, dataOf, packReplay } from '../replays.ts';
import { replacing } from '../results.ts';
import { linkDigest, type OldHead, type OldLink, type OldPurchase, type OldResult } from './records.ts';
import { rewardsOf } from './rewards.ts';

const GENERATION_SUFFIX = /~(\d+)$/;

/** Version 1 brought an erased run back as `<run>~<generation>`. */
export const currentRunId = (run: string): string => run.replace(GENERATION_SUFFIX, '');

function formatAndGenerationOf(run: string): Erasable {
  const generation = Number(GENERATION_SUFFIX.exec(run)?.[1]);
  return { format: RECORD_FORMAT, ...(Number.isSafeInteger(generation) && { generation }) };
}

const identityOf = (old: { id: string }): Erasable & { id: string } => ({
  ...formatAndGenerationOf(runOf(old)),
  id: `${currentRunId(runOf(old))}/${nameOf(old)}`,
});

export function upgradePurchase(old: OldPurchase): Payment {
  const { game, item, board, price, date } = old;
  return { ...identityOf(old), kind: 'purchase', coins: price, date, game, item, ...(board && { board }) };
}

/** The results get their replays later, in `upgradeHead`. A closed run takes the place of its milestones, where those are among `old` too. */
export function upgradeResults(old: readonly OldResult[]): Result[] {
  const results = old.map((result): Result => {
    const { game, setup, rules, ranked, report, date, milestone } = result;
    const fields = { game, setup, rules, ranked, report, date, ...rewardsOf(result) };
    return { ...identityOf(result), ...fields, ...(milestone && { interim: true }) };
  });
  return [...groupBy(results, runOf).values()].flatMap((ofRun) => {
    const interims = ofRun.filter(({ interim }) => interim);
    return ofRun.map((result) => (result.interim ? result : replacing(result, interims)));
  });
}

/** A tab of version 1 may play on in a run that has been upgraded, and then its earlier links are only in `known`. */
function linksFrom(known: Archive): OldLink[] {
  const byDigest = blocksIn(known);
  const logs = [
    ...known.runs.map((result) => () => readLog(dataOf(blocksOf(result)))),
    ...known.saves.map((save) => () => readLog(dataOf(chainTo(save.base, byDigest)), save.tail)),
  ];
  return logs.flatMap((read) => {
    let digest = '';
    try {
      return read().map((entry) => ({
        run: '',
        parent: digest,
        digest: (digest = linkDigest(digest, entry)),
        entry,
      }));
    } catch {
      return [];
    }
  });
}

function logTo(digest: string, links: readonly OldLink[]): LogEntry[] | undefined {
  const chain = chainTo(digest, new Map(links.map((link) => [link.digest, link])));
  return chain?.flatMap(({ entry }) => (entry ? [entry] : []));
}

/**
 * A saved game with its blocks, or a result with its replay. `links` are the run's, and `known` is what the run has
 * in today's format, its upgraded results included. Undefined if the log has a gap.
 */
export function upgradeHead(
  head: OldHead,
  links: readonly OldLink[],
  known: Partial<Archive>,
): Partial<Archive> | undefined {
  const entries =
    logTo(head.digest, links) ?? logTo(head.digest, [...linksFrom(fullArchive(known)), ...links]);
  if (!entries) return undefined;
  const { game, origin, rules, tick, stateVersion, state, report, ranked, order } = head;
  const meta = formatAndGenerationOf(head.id);
  const run = currentRunId(head.id);
  const log = new LogWriter(run).follow(entries);
  if (head.open) {
    const { digest, base, tail } = log;
    const play = { game, origin, rules, tick, stateVersion, state, report, ranked, order };
    const save = { ...meta, id: run, digest, base, tail, ...play, slot: slotOf(game, origin.setup) };
    return { saves: [save], blocks: log.blocks.map((block) => ({ ...block, ...meta })) };
  }
  const id = `${run}/${head.digest}`;
  const { setup } = origin;
  const blank: Result = { ...meta, id, game, setup, rules, ranked, report, date: 0, blank: true };
  const result = known.runs?.find((other) => other.id === id) ?? blank;
  return { runs: [{ ...result, replay: packReplay(id, head, log) }] };
}

/** What is kept of a head whose log has a gap. A closed run has a result already; an open one gets one for its score. */
export function scoreOf(head: OldHead): Partial<Archive> {
  const { id, digest, game, origin, rules, ranked, report, open } = head;
  if (!open || report.score <= 0) return {};
  const fields = { game, setup: origin.setup, rules, ranked, report, date: 0 };
  return { runs: [{ ...identityOf({ id: `${id}/${digest}-score` }), ...fields, interim: true }] };
}

export interface OldRun {
  heads: OldHead[];
  links: OldLink[];
  results: OldResult[];
}

/** All the records of one run. A log with a gap, which only damaged storage has, leaves the run its results and its score. */
export function upgradeRun({ heads, links, results }: OldRun, onGap?: () => void): Archive {
  const runs = upgradeResults(results);
  const upgraded = heads.map((head) => upgradeHead(head, links, { runs }));
  if (upgraded.includes(undefined)) onGap?.();
  return mergeArchives({ runs }, ...heads.map((head, i) => upgraded[i] ?? scoreOf(head)));
}

/** The part of a head that decides where its game reopens. */
export interface PlayedSetup {
  game: string;
  origin: Pick<OldHead['origin'], 'setup'>;
  order: number;
}

/** The earliest first. */
export function lastInEachMode(heads: readonly PlayedSetup[]): PlayedSetup[] {
  const last = new Map<string, PlayedSetup>();
  const ordinary = heads.filter(({ origin }) => isOrdinary(origin.setup));
  for (const { game, origin, order } of ordinary.toSorted((a, b) => b.order - a.order))
    getOrCreate(last, `${game}/${origin.setup.mode}`, () => ({
      game,
      origin: { setup: origin.setup },
      order,
    }));
  return [...last.values()].toReversed();
}

/** Version 1 found the mode to reopen among its heads. Their counter of 0 lets any later choice stand. */
export function resumeSettingsOf(heads: readonly PlayedSetup[]): StoredSetting[] {
  const settings = new Map<string, StoredSetting>();
  for (const { game, origin } of lastInEachMode(heads))
    for (const [key, value] of Object.entries(resumeValues(origin.setup)))
      settings.set(`${game}/${key}`, { scope: resumeScope(game), key, value, counter: 0 });
  return [...settings.values()];
}
