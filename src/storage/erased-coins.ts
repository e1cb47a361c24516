import { type Archive, canRead } from '../progress/archive.ts';
import { sum } from '../progress/collections.ts';
import { DeletionFilter } from '../progress/deletions.ts';
import { ACHIEVEMENTS, type Payment, writeOff } from '../progress/records.ts';
import type { Database } from './database.ts';

/**
 * An erase from another device removes the wins that paid for purchases which it had not seen. This writes those
 * purchases off, so that later wins do not pay for them again. Only a device that holds them when the erase arrives
 * can tell them from later ones. Call it in the merge's transaction, before `arriving` is merged into `stored`.
 */
export async function writeOffsForErase(
  database: Database,
  stored: Archive,
  arriving: Archive,
): Promise<Payment[]> {
  const deletions = new DeletionFilter(arriving.deletions);
  const isErased = (payment: Payment): boolean => deletions.erases('payments', payment);
  // An erase can come in several pages, and the achievements go last.
  const awards = await database.payments.where('id').startsWith(`${ACHIEVEMENTS}/`).toArray();
  const isComplete =
    awards.length > 0
      ? awards.some(isErased)
      : stored.runs.some((result) => deletions.erases('runs', result));
  if (!isComplete) return [];
  const unseen = (await database.payments.toArray()).filter(
    (payment) => canRead('payments', payment) && payment.kind === 'purchase' && !isErased(payment),
  );
  const coins = sum(unseen.map((purchase) => purchase.coins));
  return coins > 0 ? [writeOff(coins, Date.now())] : [];
}
