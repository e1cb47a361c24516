// Which results are worth sending to the leaderboards.
import { clamp } from '../../core/maths.ts';
import { boardsEarned, earliestDay, rankingOf, sumsStars } from '../../progress/boards.ts';
import { contestOf } from '../../progress/career/contests.ts';
import { localDay } from '../../progress/career/days.ts';
import { measuresOf, valueOf } from '../../progress/career/ranking.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import type { Day } from '../../progress/career/types.ts';
import type { Result } from '../../progress/records.ts';
import type { Standing } from '../../storage/answers.ts';

const LAST_DATE = Date.UTC(9999, 0);

export const dayPlayed = ({ date }: Result): Day => localDay(new Date(clamp(date, 0, LAST_DATE)));

/** What a result would be worth on one board. */
export interface Bid {
  board: string;
  /** The level or daily, on a board that sums stars. Otherwise empty. */
  contest: string;
  /** Higher is better, and each breaks ties in the one before. */
  figures: number[];
}

/** None for a daily whose board has closed. */
export function bidsOf(manifests: readonly GameManifest[], result: Result, now: number): Bid[] {
  const manifest = manifests.find(({ tag }) => tag === result.game);
  if (!manifest || (result.day && result.day < earliestDay(now))) return [];
  const measures = measuresOf(manifest);
  return boardsEarned(manifest, result, dayPlayed(result)).map(({ period, day }) => ({
    board: [manifest.tag, result.rules, period, day].join('/'),
    contest: sumsStars(manifest, period) ? String(contestOf(result)) : '',
    figures: rankingOf(manifest, period).map((key) =>
      measures[key]?.better === 'lower' ? 0 - valueOf(result, key) : valueOf(result, key),
    ),
  }));
}

export const beats = (figures: number[], held: number[] | undefined): boolean =>
  !held || (figures.map((figure, index) => figure - held[index]).find(Boolean) ?? 0) > 0;

/**
 * The results that are best among these on some board, and better than what the server has taken for it, newest
 * first. The oldest wins a tie, so that a run which only equals one that was sent stays at home.
 */
export function contenders(
  bids: ReadonlyMap<Result, Bid[]>,
  standings: ReadonlyMap<string, Standing>,
): Result[] {
  const holders = new Map<string, { result: Result; figures: number[] }>();
  for (const result of [...bids.keys()].toSorted((a, b) => a.date - b.date)) {
    for (const { board, contest, figures } of bids.get(result)!) {
      const place = `${board}/${contest}`;
      const held = holders.get(place)?.figures ?? standings.get(board)?.figures[contest];
      if (beats(figures, held)) holders.set(place, { result, figures });
    }
  }
  return [...new Set([...holders.values()].map(({ result }) => result))].toSorted((a, b) => b.date - a.date);
}
