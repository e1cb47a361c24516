// In a merge, deletions win. These functions make the extra records that bring erased ones back.
import { type Archive, fullArchive } from './archive.ts';
import { groupBy } from './collections.ts';
import { blocksIn, chainTo } from './copies.ts';
import { DeletionFilter } from './deletions.ts';
import { recordsByRun } from './merge.ts';
import { digestOf, type SavedGame } from './records.ts';
import { isReadable, mergeRevisions, revise, type Revision, supersedes } from './revisions.ts';

/** For each of `revisions` that only tombstones in `others` supersede, a new edit that those tombstones do not include. */
function undeleteLevels(revisions: readonly Revision[], others: readonly Revision[]): Revision[] {
  const merged = mergeRevisions(revisions, others);
  const byLevel = groupBy(merged.filter(isReadable), ({ level }) => level);
  const survivors = new Set(merged.map(({ id }) => id));
  const deleted = new Set(merged.filter(({ content }) => !content).map(({ level }) => level));
  const gone = mergeRevisions(revisions).filter(({ id, level }) => !survivors.has(id) && deleted.has(level));
  return gone.filter(isReadable).flatMap((revision) => {
    const { id, game, level, order, content } = revision;
    const successors = byLevel.get(level)?.filter((later) => supersedes(later, revision)) ?? [];
    if (!content || successors.length === 0 || successors.some((later) => later.content)) return [];
    const session = digestOf(JSON.stringify([id, ...successors.map((later) => later.id).toSorted()]));
    return [revise(revision, session, { game, order, content })];
  });
}

/**
 * What to merge in so that no deletion in `other` erases anything of `kept`. It serves a backup that is imported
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
