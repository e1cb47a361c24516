import type { Milestone } from '../core/game.ts';
import { FORMAT } from '../core/writers.ts';
import type { Run } from '../core/run.ts';
import type { Result } from './records.ts';

/** The record of a run as it closes at the link `digest`, or as it passes a milestone there. */
export function resultOf(run: Run, digest: string, date: number, milestone?: Milestone): Result {
  const { id, origin, rules } = run.data;
  return {
    format: FORMAT,
    // Copies of a run that diverged may each pass one milestone. With the digest, neither displaces the other.
    id: `${id}/${digest}${milestone ? `-${milestone.name}-${milestone.value}` : ''}`,
    game: run.game.tag,
    run: id,
    digest,
    setup: origin.setup,
    rules,
    ranked: run.ranked,
    report: run.report(),
    ...(milestone && { milestone: { name: milestone.name, value: milestone.value } }),
    date,
  };
}
