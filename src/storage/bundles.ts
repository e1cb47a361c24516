// IndexedDB takes as long to write a short row as a long one, and nearly all of a backup's rows are links.
// So a large import stores those of finished runs many to a row. No bundle ever leaves the database.
import type { Archive } from '../progress/archive.ts';
import { groupBy } from '../progress/reconcile.ts';
import { digestOf, type Link, linkAfter } from '../progress/records.ts';
import type { Bundle } from './database.ts';

/** Fewer than this are written in a moment anyway. */
export const FEWEST_TO_BUNDLE = 2000;
/** A sync sends a bundle's links in one request, so it is kept well within one. */
const BUNDLE = { links: 200, characters: 50_000 };

const isSound = ({ run, digest, parent, entry }: Link): boolean =>
  digest === linkAfter(run, parent, entry).digest;

function bundled(links: Link[]): (Link | Bundle)[] {
  const bundle = JSON.stringify(links);
  if (bundle.length > BUNDLE.characters || !links.every(isSound)) return links;
  return [{ run: links[0].run, digest: `+${digestOf(bundle)}`, bundle }];
}

/** The rows that store an archive's links. */
export function rowsOfLinks({ links, heads }: Archive): readonly (Link | Bundle)[] {
  if (links.length < FEWEST_TO_BUNDLE) return links;
  const going = new Set(heads.filter(({ open }) => open).map(({ id }) => id));
  return [...groupBy(links, ({ run }) => run)].flatMap(([run, log]) => {
    if (going.has(run)) return log;
    const starts = Array.from({ length: Math.ceil(log.length / BUNDLE.links) }, (_, i) => i * BUNDLE.links);
    return starts.flatMap((start) => bundled(log.slice(start, start + BUNDLE.links)));
  });
}
