import { manifests } from '../../games/index.ts';
import type { Store } from '../store/open.ts';

/**
 * Rows from before time broke a daily's ties hold their time, but not as a value, and would all lead at 0:00.
 * This runs at each start, since a restored backup may bring more.
 */
export async function upgradeScores({ scores }: Store): Promise<void> {
  for (const { tag, boards } of manifests)
    if (boards.daily[2] === 'time') await scores.rankDailiesByTime(tag);
}
