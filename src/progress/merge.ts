import type { Link, RunHead } from './records.ts';

export interface Branch {
  head: RunHead;
  /** From the first link to the head's. Undefined if one is missing. */
  links: Link[] | undefined;
}

const indexOf = (links: readonly Link[]): Map<string, Link> =>
  new Map(links.map((link) => [link.digest, link]));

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

/**
 * Reconciles the copies of one run. One that extends another replaces it; those that diverged all stay.
 * Each link is walked once, however many copies share it.
 */
export function currentCopies(heads: readonly RunHead[], links: readonly Link[]): RunHead[] {
  const unwalked = indexOf(links);
  const whole = new Set(['']);
  const passed = new Set<string>();
  for (let { digest } of heads) {
    const trail: Link[] = [];
    for (let link; digest !== '' && (link = unwalked.get(digest)); digest = link.parent) {
      unwalked.delete(digest);
      trail.push(link);
    }
    for (const link of whole.has(digest) ? trail : []) {
      whole.add(link.digest);
      passed.add(link.parent);
    }
  }
  return heads.filter(({ digest }) => !passed.has(digest));
}

export function mergeCopies(heads: readonly RunHead[], links: readonly Link[]): Branch[] {
  const byDigest = indexOf(links);
  return currentCopies(heads, links).map((head) => ({ head, links: linksTo(head.digest, byDigest) }));
}
