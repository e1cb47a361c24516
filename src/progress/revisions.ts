import * as v from 'valibot';
import { type Schema, wholeNumber } from '../core/schemas.ts';

export const REVISION_FORMAT = 1;

/** One state of a custom level. It never changes: an edit or a delete makes another. */
export interface Revision {
  format: number;
  /** Its sitting, and its number in that sitting. */
  id: string;
  game: string;
  /** Every revision of one level shares this. */
  level: string;
  /** How many edits of each sitting it takes in. With these, the revisions between need not be kept. */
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
 * `sitting` is a unique id for one unbroken line of edits: a new one each time that a level is opened.
 */
export function revise(
  parent: Revision | undefined,
  sitting: string,
  change: Pick<Revision, 'game' | 'order' | 'content'>,
): Revision {
  const count = (parent?.edits[sitting] ?? 0) + 1;
  const edits = { ...parent?.edits, [sitting]: count };
  return {
    format: REVISION_FORMAT,
    id: `${sitting}/${count}`,
    level: parent?.level ?? sitting,
    edits,
    ...change,
  };
}

const includesEdits = (later: Revision, earlier: Revision): boolean =>
  Object.entries(earlier.edits).every(([sitting, count]) => later.edits[sitting] >= count);

export const supersedes = (later: Revision, earlier: Revision): boolean =>
  later.level === earlier.level && includesEdits(later, earlier) && !includesEdits(earlier, later);

/** Only a forged history comes near it. Past it, a revision stays even if another extends it. */
const MOST_COMPARISONS = 1_000_000;

/** The longest histories go first, and each is compared only with the survivors that share its rarest sitting. */
function supersededAmong(revisions: readonly Revision[]): Set<Revision> {
  const histories = revisions.map((revision) => {
    const { level, edits } = revision;
    const sittings = Object.keys(edits).map((sitting) => `${level}/${sitting}`);
    return { revision, keys: [level, ...sittings], length: Object.values(edits).reduce((a, b) => a + b, 0) };
  });
  const survivors = new Map<string, Revision[]>();
  const passed = new Set<Revision>();
  let steps = 0;
  for (const { revision, keys } of histories.toSorted((a, b) => b.length - a.length)) {
    const rivals = keys
      .map((key) => survivors.get(key) ?? [])
      .reduce((a, b) => (b.length < a.length ? b : a));
    for (const later of rivals) {
      if (steps > MOST_COMPARISONS) return passed;
      if (supersedes(later, revision) && passed.add(revision)) break;
      steps += keys.length;
    }
    if (passed.has(revision)) continue;
    for (const key of keys) if (!survivors.get(key)?.push(revision)) survivors.set(key, [revision]);
  }
  return passed;
}

/**
 * Unites copies of a store, less each revision that another extends. So edits that diverged all stay, as do
 * tombstones and records that cannot be read. The order and grouping of the copies make no difference.
 */
export function mergeRevisions(...copies: readonly (readonly Revision[])[]): Revision[] {
  const all = [...new Map(copies.flat().map((revision) => [revision.id, revision])).values()];
  const passed = supersededAmong(all.filter(isReadable));
  return all.filter((revision) => !passed.has(revision)).toSorted((a, b) => (a.id < b.id ? -1 : 1));
}

/** What a player is offered, the most recently edited first. */
export const currentLevels = (revisions: readonly Revision[]): StoredLevel[] =>
  mergeRevisions(revisions)
    .filter((revision): revision is StoredLevel => isReadable(revision) && revision.content !== undefined)
    .toSorted((a, b) => b.order - a.order);
