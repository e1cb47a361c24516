import type { LeaderboardPage, LeaderboardRow } from '../../../progress/board-protocol.ts';

const same = (a: LeaderboardRow, b: LeaderboardRow): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The top, then those of the player's neighbours that it lacks. Ranks and nicknames can repeat, so it looks for the overlap. */
export function rowsOf({
  top,
  around,
}: Pick<LeaderboardPage, 'top' | 'around'>): { row: LeaderboardRow; afterGap: boolean }[] {
  const overlapsFrom = (start: number): boolean =>
    top.slice(start, start + around.length).every((row, index) => same(row, around[index]));
  const start = top.findIndex((_, index) => overlapsFrom(index));
  const rest = start < 0 ? around : around.slice(top.length - start);
  const gap = start < 0 && rest[0]?.rank !== top.length + 1;
  return [...top, ...rest].map((row, index) => ({ row, afterGap: gap && index === top.length }));
}
