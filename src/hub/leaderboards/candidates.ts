// Which results are worth sending to the leaderboards.
import { clamp } from '../../core/maths.ts';
import { type Day, localDay } from '../../progress/days.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import {
  addsUp,
  beats,
  boardKeyOf,
  earliestDay,
  leaderboardsEarned,
  rankingOf,
} from '../../progress/leaderboards.ts';
import type { Result } from '../../progress/records.ts';
import { allMetricsOf, metricValue } from '../../progress/stats/ranking.ts';
import { attemptKeyOf } from '../../progress/stats/scoring.ts';
import type { SubmittedBests } from '../../storage/submission-store.ts';

const LAST_DATE = Date.UTC(9999, 0);

export const dayPlayed = ({ date }: Result): Day => localDay(new Date(clamp(date, 0, LAST_DATE)));

/** What a result would be worth on one board. */
export interface BoardScore {
  board: string;
  /** The level or daily, on a board that adds them up. Otherwise empty. */
  attemptKey: string;
  /** Higher is better, and each breaks ties in the one before. */
  figures: number[];
}

/** None for a daily whose board has closed. */
export function boardScoresOf(manifests: readonly GameManifest[], result: Result, now: number): BoardScore[] {
  const manifest = manifests.find(({ tag }) => tag === result.game);
  if (!manifest || (result.day && result.day < earliestDay(now))) return [];
  const metrics = allMetricsOf(manifest);
  return leaderboardsEarned(manifest, result, dayPlayed(result)).map((board) => ({
    board: boardKeyOf(manifest.tag, result.rules, board),
    attemptKey: addsUp(manifest, board) ? String(attemptKeyOf(result)) : '',
    // A solved board is quickly solved again, so a try that is only faster is not worth sending.
    figures: rankingOf(manifest, board)
      .filter((key) => key !== 'time')
      .map((key) =>
        metrics[key]?.better === 'lower' ? 0 - metricValue(result, key) : metricValue(result, key),
      ),
  }));
}

/**
 * The results that are best among these on some board, and better than what the server has taken for it, newest
 * first. The oldest wins a tie, so that a run which only equals one that was sent is not sent.
 */
export function worthUploading(
  scores: ReadonlyMap<Result, BoardScore[]>,
  bests: ReadonlyMap<string, SubmittedBests>,
): Result[] {
  const holders = new Map<string, { result: Result; figures: number[] }>();
  for (const result of [...scores.keys()].toSorted((a, b) => a.date - b.date)) {
    for (const { board, attemptKey, figures } of scores.get(result)!) {
      const place = `${board}/${attemptKey}`;
      const held = holders.get(place)?.figures ?? bests.get(board)?.figures[attemptKey];
      if (beats(figures, held)) holders.set(place, { result, figures });
    }
  }
  return [...new Set([...holders.values()].map(({ result }) => result))].toSorted((a, b) => b.date - a.date);
}
