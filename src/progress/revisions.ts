import * as v from 'valibot';
import { type Schema, wholeNumber } from '../core/schemas.ts';
import { getOrCreate, sum } from './collections.ts';

export const REVISION_FORMAT = 1;

/** One state of a custom level. It never changes: an edit or a delete makes another. */
export interface Revision {
  format: number;
  /** `<edit session>/<its number in that session>`. */
  id: string;
  game: string;
  /** Every revision of one level shares this. */
  level: string;
  /** How many edits of each session it includes. With these, the revisions between need not be kept. */
  edits: Record<string, number>;
  /** A logical clock: the higher, the more recently edited. It sorts the list, and decides no merge. */
  order: number;
  /** Absent in a tombstone. */
  content?: LevelContent;
}

export interface LevelContent {
  name: string;
  /** As the `puzzle` attribute takes it. The game checks it when the level is opened. */
  text: string;
}

export type StoredLevel = Required<Revision>;

export const revisionSchema: Schema<unknown> = v.object({
  format: wholeNumber(1, REVISION_FORMAT),
  id: v.string(),
  game: v.string(),
  level: v.string(),
  edits: v.record(v.string(), wholeNumber(1)),
  order: wholeNumber(),
  content: v.optional(v.object({ name: v.string(), text: v.string() })),
});

/** False for a record that is damaged or from a newer version. */
export const isReadable = (revision: Revision): boolean => v.is(revisionSchema, revision);

/**
 * The revision after `parent`, or a level's first. Without `content` it is a tombstone.
 * `session` is a unique id for one unbroken line of edits: a new one each time that a level is opened.
 */
export function revise(
  parent: Revision | undefined,
  session: string,
  change: Pick<Revision, 'game' | 'order' | 'content'>,
): Revision {
  const count = (parent?.edits[session] ?? 0) + 1;
  const edits = { ...parent?.edits, [session]: count };
  const level = parent?.level ?? session;
  return { format: REVISION_FORMAT, id: `${session}/${count}`, level, edits, ...change };
}

const includesEdits = (later: Revision, earlier: Revision): boolean =>
  Object.entries(earlier.edits).every(([session, count]) => later.edits[session] >= count);

export const supersedes = (later: Revision, earlier: Revision): boolean =>
  later.level === earlier.level && includesEdits(later, earlier) && !includesEdits(earlier, later);

/** Bounds the work that a forged history can cause. Past it, a revision stays even if another supersedes it. */
const MOST_COMPARISONS = 1_000_000;

/** The longest histories go first, and each is compared only with the survivors that share its rarest session. */
function supersededAmong(revisions: readonly Revision[]): Set<Revision> {
  const histories = revisions.map((revision) => {
    const { level, edits } = revision;
    const sessions = Object.keys(edits).map((session) => `${level}/${session}`);
    return { revision, keys: [level, ...sessions], length: sum(Object.values(edits)) };
  });
  const survivors = new Map<string, Revision[]>();
  const superseded = new Set<Revision>();
  let steps = 0;
  for (const { revision, keys } of histories.toSorted((a, b) => b.length - a.length)) {
    const lists = keys.map((key) => survivors.get(key) ?? []);
    const candidates = lists.reduce((a, b) => (b.length < a.length ? b : a));
    for (const later of candidates) {
      if (steps > MOST_COMPARISONS) return superseded;
      if (supersedes(later, revision) && superseded.add(revision)) break;
      steps += keys.length;
    }
    if (superseded.has(revision)) continue;
    for (const key of keys) getOrCreate(survivors, key, () => []).push(revision);
  }
  return superseded;
}

/**
 * Unites copies of a store, less each revision that another supersedes. So edits that diverged all stay, as do
 * tombstones and records that cannot be read. The order and grouping of the copies make no difference.
 */
export function mergeRevisions(...copies: readonly (readonly Revision[])[]): Revision[] {
  const all = [...new Map(copies.flat().map((revision) => [revision.id, revision])).values()];
  const superseded = supersededAmong(all.filter(isReadable));
  return all.filter((revision) => !superseded.has(revision)).toSorted((a, b) => (a.id < b.id ? -1 : 1));
}

/** The levels that a player can open, the most recently edited first. */
export const currentLevels = (revisions: readonly Revision[]): StoredLevel[] =>
  mergeRevisions(revisions)
    .filter((revision): revision is StoredLevel => isReadable(revision) && revision.content !== undefined)
    .toSorted((a, b) => b.order - a.order);
