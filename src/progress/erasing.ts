import type { Archive } from './archive.ts';
import { groupBy, mergeArchives, runIn, runsIn } from './reconcile.ts';
import { digestOf } from './records.ts';
import { extendsIt, isReadable, type Revision, revise } from './revisions.ts';

/** Leaves a tombstone in place of every run. Custom levels and settings stay. */
export function eraseProgress(archive: Archive): Archive {
  return mergeArchives(archive, { erasures: [...runsIn(archive)].map((run) => ({ run })) });
}

/** For an erased `run`, the first of `run~1`, `run~2` and so on that is not. Every device picks the same, so no run is paid for twice. */
function livingIds(erased: ReadonlySet<string>): (run: string) => string {
  const lives = new Map<string, number>();
  return (run) => {
    if (!erased.has(run)) return run;
    const stem = run.replace(/~\d+$/, '');
    let life = lives.get(stem) ?? 1;
    while (erased.has(`${stem}~${life}`)) life++;
    lives.set(stem, life);
    return `${stem}~${life}`;
  };
}

function reviveRuns(archive: Archive, erased: ReadonlySet<string>): Archive {
  const living = livingIds(erased);
  const renamed = <Row extends { id: string; run: string }>(row: Row): Row => {
    const run = runIn(row.id);
    if (!erased.has(run)) return row;
    return { ...row, id: living(run) + row.id.slice(run.length), run: living(row.run) };
  };
  return {
    ...archive,
    heads: archive.heads.map((head) => (erased.has(head.id) ? { ...head, id: living(head.id) } : head)),
    links: archive.links.map((link) => (erased.has(link.run) ? { ...link, run: living(link.run) } : link)),
    purchases: archive.purchases.map(renamed),
    results: archive.results.map(renamed),
  };
}

/** For each of `revisions` that only tombstones have taken in, an edit that those have not seen. */
function reviveLevels(revisions: readonly Revision[], merged: readonly Revision[]): Revision[] {
  const byLevel = groupBy(merged.filter(isReadable), ({ level }) => level);
  const survivors = new Set(merged.map(({ id }) => id));
  const deleted = new Set(merged.filter(({ content }) => !content).map(({ level }) => level));
  const gone = revisions.filter(({ id, level }) => !survivors.has(id) && deleted.has(level));
  return gone.filter(isReadable).flatMap((revision) => {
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
