import { type Archive, canRead } from '../progress/archive.ts';
import { sum } from '../progress/stats/scoring.ts';
import { DeletionFilter } from '../progress/deletions.ts';
import { ACHIEVEMENTS, type Payment, writeOff } from '../progress/records.ts';
import type { Database } from './database.ts';

/**
 * An erase takes the wins that paid for purchases which it had not seen, and later wins must not pay for those again.
 * Only a device that holds them as the erase arrives can tell them from later ones, so it writes them off.
 * Call it before `arriving` is merged, in the same transaction. `stored` is what that bears on.
 */
export async function writeOffsForErase(
  database: Database,
  stored: Archive,
  arriving: Archive,
): Promise<Payment[]> {
  const deletions = new DeletionFilter(arriving.deletions);
  const isTaken = (payment: Payment): boolean => deletions.erases('payments', payment);
  // An erase can come in several pages, and takes the achievements last.
  const awards = await database.payments.where('id').startsWith(`${ACHIEVEMENTS}/`).toArray();
  const isComplete =
    awards.length > 0 ? awards.some(isTaken) : stored.runs.some((result) => deletions.erases('runs', result));
  if (!isComplete) return [];
  const unseen = (await database.payments.toArray()).filter(
    (payment) => canRead('payments', payment) && payment.kind === 'purchase' && !isTaken(payment),
  );
  const coins = sum(unseen.map((purchase) => purchase.coins));
  return coins > 0 ? [writeOff(coins, Date.now())] : [];
}
