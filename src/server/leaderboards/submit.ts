import type { Placing } from '../../progress/board-protocol.ts';
import { boardsEarned, rankingOf, sumsStars } from '../../progress/boards.ts';
import { valueOf } from '../../progress/career/ranking.ts';
import { requireWelcome } from '../accounts/caller.ts';
import { GAMES } from '../games.ts';
import type { OnGrowth } from '../limits.ts';
import { Refused } from '../refusal.ts';
import type { Context } from '../route.ts';
import type { AccountRow, ScoreRow } from '../store/tables.ts';
import { claim, type Entry } from './claims.ts';
import { unranked, type Verdict } from './judge.ts';
import { flip, nameOf, type Table } from './table.ts';

/** A row and a claim, without the replay. */
const BYTES_A_ROW = 500;

type Offer = Pick<ScoreRow, 'seconds' | 'stars'> & { values: number[] };

function bestRun({ manifest, period }: Table, { report }: Verdict): Offer {
  return {
    values: rankingOf(manifest, period).map((key) => valueOf({ report }, key)),
    seconds: report.time,
    stars: null,
  };
}

/** Only the best try at each level or daily counts, so no run adds twice. */
function withStars({ setup, report, daily }: Verdict, held?: ScoreRow): Offer {
  const contest = daily ?? setup.level!;
  const stars: Record<string | number, number> = JSON.parse(held?.stars ?? '{}');
  stars[contest] = Math.max(stars[contest] ?? 0, report.stars);
  return {
    values: [Object.values(stars).reduce((sum, some) => sum + some)],
    seconds: null,
    stars: JSON.stringify(stars),
  };
}

export function requireOnBoards(account: AccountRow | undefined): AccountRow {
  if (requireWelcome(account).leaderboards === 0)
    throw new Refused(403, 'off-the-boards', 'This account has left the leaderboards.');
  return account!;
}

/** Every step can be repeated, so sending a run again finishes whatever a crash left undone. */
export async function place({ store, now }: Context, entry: Entry, onGrowth: OnGrowth): Promise<Placing[]> {
  const { account, game, verdict } = entry;
  const { manifest, definition } = GAMES[game];
  const run = { ...verdict, day: verdict.daily, ranked: true };
  const earned = boardsEarned(manifest, run, entry.day);
  if (earned.length === 0)
    throw unranked(verdict.report.score === 0 ? 'it scored nothing' : 'it earned no star');
  onGrowth(earned.length * (BYTES_A_ROW + verdict.replay.length));

  const placings: Placing[] = [];
  for (const board of boardsEarned(manifest, run, await claim(store, entry))) {
    const table = { ...board, manifest, rules: definition.rules.version };
    const improved = await store.boards.enter(nameOf(table), account, (held) => {
      const { values, ...about } = sumsStars(manifest, board.period)
        ? withStars(verdict, held)
        : bestRun(table, verdict);
      const [first, second = 0, third = 0] = flip(table, values);
      return {
        game,
        first,
        second,
        third,
        date: now(),
        daily: verdict.daily ?? null,
        replay: verdict.replay,
        ...about,
      };
    });
    for (const { rank } of await store.boards.around(nameOf(table), { id: account, nickname: '' }, 0))
      placings.push({ ...board, rank, improved });
  }

  // The player may have left, or been banned, while the run was checked.
  const player = await store.accounts.get(account);
  if (player?.banned || player?.leaderboards === 0) await store.scores.remove(account);
  requireOnBoards(player);
  if (placings.some(({ improved }) => improved)) await store.progress.touch(account);
  return placings;
}
