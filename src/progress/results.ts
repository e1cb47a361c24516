import type { Milestone } from '../core/game.ts';
import { FORMAT } from '../core/recording.ts';
import type { Run } from '../core/run.ts';
import type { Result } from './records.ts';

/** The record of a run as it closes at the link `digest`, or as it passes a milestone there. */
export function resultOf(run: Run, digest: string, date: number, milestone?: Milestone): Result {
  const { id, origin, rules } = run.data;
  return {
    format: FORMAT,
    id: `${id}/${milestone ? `${milestone.name}-${milestone.value}` : digest}`,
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
