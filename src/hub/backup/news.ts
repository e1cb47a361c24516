import { counted } from '../../element/counted.ts';
import type { Archive } from '../../progress/archive.ts';
import { without } from '../../progress/reconcile.ts';

/** What an import added, in one sentence. */
export function describeImport(before: Archive, after: Archive): string {
  const added = without(after, before);
  const counts = Object.entries({
    result: added.results.length,
    'saved game': added.heads.filter(({ open }) => open).length,
    purchase: added.purchases.length,
    'custom level': added.levels.filter(({ content }) => content).length,
    setting: added.settings.length,
  });
  const parts = counts.filter(([, count]) => count > 0).map(([noun, count]) => counted(count, noun));
  if (parts.length > 0) return `Added ${new Intl.ListFormat('en-GB').format(parts)}.`;
  return 'Everything in this backup is already here.';
}
