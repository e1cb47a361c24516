import type { Link, RunHead } from './records.ts';

export interface Branch {
  head: RunHead;
  /** From the first link to the head's. Undefined if one is missing. */
  links: Link[] | undefined;
}

export function linksTo(digest: string, byDigest: ReadonlyMap<string, Link>): Link[] | undefined {
  const links: Link[] = [];
  for (let next = digest; next !== '';) {
    const link = byDigest.get(next);
    // Only damage can make a chain longer than the links that there are: it has a loop.
    if (!link || links.push(link) > byDigest.size) return undefined;
    next = link.parent;
  }
  return links.toReversed();
}

/** Reconciles the copies of one run. One that extends another replaces it; those that diverged all stay. */
export function mergeCopies(heads: readonly RunHead[], links: readonly Link[]): Branch[] {
  const byDigest = new Map(links.map((link) => [link.digest, link]));
  const branches = heads.map((head) => ({ head, links: linksTo(head.digest, byDigest) }));
  const passed = new Set(branches.flatMap((branch) => branch.links?.map((link) => link.parent) ?? []));
  return branches.filter(({ head }) => !passed.has(head.digest));
}
