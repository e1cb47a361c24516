// The merge lets deletions win. These add what it takes for some records to outlive them.
import { type Archive, fullArchive } from './archive.ts';
import { blocksIn, chainTo } from './copies.ts';
import { DeletionFilter } from './deletions.ts';
import { groupBy } from './collections.ts';
import { recordsByRun } from './merge.ts';
import { digestOf, type SavedGame } from './records.ts';
import { supersedes, isReadable, mergeRevisions, type Revision, revise } from './revisions.ts';

/** For each of `revisions` that only tombstones among `others` take in, an edit that those have not seen. */
function undeleteLevels(revisions: readonly Revision[], others: readonly Revision[]): Revision[] {
  const merged = mergeRevisions(revisions, others);
  const byLevel = groupBy(merged.filter(isReadable), ({ level }) => level);
  const survivors = new Set(merged.map(({ id }) => id));
  const deleted = new Set(merged.filter(({ content }) => !content).map(({ level }) => level));
  const gone = mergeRevisions(revisions).filter(({ id, level }) => !survivors.has(id) && deleted.has(level));
  return gone.filter(isReadable).flatMap((revision) => {
    const { id, game, level, order, content } = revision;
    const heirs = byLevel.get(level)?.filter((later) => supersedes(later, revision)) ?? [];
    if (!content || heirs.length === 0 || heirs.some((heir) => heir.content)) return [];
    const sitting = digestOf(JSON.stringify([id, ...heirs.map((heir) => heir.id).toSorted()]));
    return [revise(revision, sitting, { game, order, content })];
  });
}

/**
 * What to merge in so that no deletion in `other` takes anything of `kept`. It serves a backup that is imported
 * after an erase, and a device that joins an account which was erased without it.
 */
export const undeleteAll = (kept: Archive, other: Archive): Archive => ({
  ...new DeletionFilter(other.deletions).undelete(kept),
  levels: undeleteLevels(kept.levels, other.levels),
});

/** What to merge in so that a saved game which has come further than a deletion in `other` keeps its log. */
export function undeleteUnseen(kept: Archive, other: Archive): Archive {
  const deletions = new DeletionFilter(other.deletions);
  const saves: SavedGame[] = [];
  const blocks = [...recordsByRun(kept).values()].flatMap((copies) => {
    const byDigest = blocksIn(copies);
    return copies.saves.flatMap((save) => {
      const chain = !deletions.erases('saves', save) && chainTo(save.base, byDigest);
      if (chain) saves.push(save);
      return chain || [];
    });
  });
  return deletions.undelete(fullArchive({ saves, blocks }));
}
