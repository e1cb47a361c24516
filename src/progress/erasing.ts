import type { Archive } from './archive.ts';
import { groupBy, mergeArchives, runIn, runsIn } from './reconcile.ts';
import { digestOf } from './records.ts';
import { extendsIt, isReadable, type Revision, revise } from './revisions.ts';

/** Leaves a tombstone in place of every run. Custom levels and settings stay. */
export function eraseProgress(archive: Archive): Archive {
  return mergeArchives(archive, { erasures: [...runsIn(archive)].map((run) => ({ run })) });
}

/** `run`, then `run~1`, `run~2` and so on. Every device picks the same, so no run is paid for twice. */
function livingId(run: string, erased: ReadonlySet<string>): string {
  let id = run;
  for (let life = 1; erased.has(id); life++) id = `${run.replace(/~\d+$/, '')}~${life}`;
  return id;
}

function reviveRuns(archive: Archive, erased: ReadonlySet<string>): Archive {
  const renamed = <Row extends { id: string; run: string }>(row: Row): Row => {
    const run = runIn(row.id);
    if (!erased.has(run)) return row;
    return { ...row, id: livingId(run, erased) + row.id.slice(run.length), run: livingId(row.run, erased) };
  };
  return {
    ...archive,
    heads: archive.heads.map((head) =>
      erased.has(head.id) ? { ...head, id: livingId(head.id, erased) } : head,
    ),
    links: archive.links.map((link) =>
      erased.has(link.run) ? { ...link, run: livingId(link.run, erased) } : link,
    ),
    purchases: archive.purchases.map(renamed),
    results: archive.results.map(renamed),
  };
}

/** For each of `revisions` that only tombstones have taken in, an edit that those have not seen. */
function reviveLevels(revisions: readonly Revision[], merged: readonly Revision[]): Revision[] {
  const byLevel = groupBy(merged.filter(isReadable), ({ level }) => level);
  return revisions.filter(isReadable).flatMap((revision) => {
    const { id, game, level, order, content } = revision;
    const heirs = byLevel.get(level)?.filter((later) => extendsIt(later, revision)) ?? [];
    if (!content || heirs.length === 0 || heirs.some((heir) => heir.content)) return [];
    const sitting = digestOf(JSON.stringify([id, ...heirs.map((heir) => heir.id).toSorted()]));
    return [revise(revision, sitting, { game, order, content })];
  });
}

/**
 * An import: a merge in which no tombstone, on either side, takes anything away. Tombstones are for good,
 * so what they name comes back under a new id, which a later sync passes on.
 */
export function restore(stored: Archive, imported: Archive): Archive {
  const copies = [stored, imported];
  const erased = new Set(copies.flatMap(({ erasures }) => erasures.map(({ run }) => run)));
  const revisions = copies.flatMap(({ levels }) => mergeArchives({ levels }).levels);
  const levels = reviveLevels(revisions, mergeArchives({ levels: revisions }).levels);
  return mergeArchives(...copies.map((copy) => reviveRuns(copy, erased)), { levels });
}
