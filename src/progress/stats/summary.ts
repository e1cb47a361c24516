import { sum } from '../collections.ts';
import type { Achievement, GameManifest } from '../game-manifest.ts';
import { summariseMissions } from '../missions/steps.ts';
import { ACHIEVEMENTS, type Payment, RECORD_FORMAT, writeOff } from '../records.ts';
import { longestStreak } from '../streaks.ts';
import { ARCADE_ACHIEVEMENTS } from './achievements.ts';
import { PAY } from './pay.ts';
import { DAILY } from './statistics.ts';
import { emptyGame, type GameTally, type Tally } from './tally.ts';
import type { AchievementProgress, GameSummary, Summary } from './types.ts';

function summariseGame(manifest: GameManifest, { stars, coins, levels, modes }: GameTally): GameSummary {
  const records = [...Object.keys(manifest.modes), DAILY].flatMap((mode) => modes.get(mode) ?? []);
  return {
    manifest,
    stars,
    coins,
    levels,
    played: sum(records.map(({ played }) => played)),
    seconds: sum(records.map(({ seconds }) => seconds)),
    modes: records.map((record) => ({ ...record })),
  };
}

/** All that the screens show of a player. Its cost does not depend on how much has been played. */
export function summarise(manifests: readonly GameManifest[], { arcade, games }: Tally): Summary {
  const { spent, writtenOff, awards, days, dailiesDone, freeHints } = arcade;
  const bestStreak = longestStreak(days, arcade.lenientDays);
  const missions = summariseMissions(manifests, arcade.missions);
  const looks = new Set(arcade.looks);
  const tallies = [...games.values()];
  const stars = sum(tallies.map((game) => game.stars));
  const summaries = manifests.map((manifest) =>
    summariseGame(manifest, games.get(manifest.tag) ?? emptyGame()),
  );

  const progressOf = <Kind>(achievement: Achievement<Kind>, measure: () => number): AchievementProgress => {
    const { id, name, task, emblem, goal } = achievement;
    const progress = awards.has(id) ? goal : Math.min(goal, measure());
    return { id, name, task, emblem, goal, progress, earned: progress === goal };
  };
  const achievements = [
    ...ARCADE_ACHIEVEMENTS.map((goal) =>
      progressOf(goal, () =>
        goal.measure({ games: summaries, stars, days, dailiesDone, bestStreak, missions, looks }),
      ),
    ),
    ...manifests.flatMap(({ tag, achievements: own }) =>
      own.map((goal) => ({
        ...progressOf(goal, () => games.get(tag)?.goals.get(goal.id)?.value ?? 0),
        game: tag,
      })),
    ),
  ];
  const unpaid = achievements.filter(({ id, earned }) => earned && !awards.has(id));
  const earned =
    sum(tallies.map(({ coins }) => coins)) +
    missions.coins +
    sum(awards.values()) +
    unpaid.length * PAY.achievement;
  return {
    stars,
    coins: Math.max(0, earned + writtenOff - spent),
    earned,
    spent,
    games: Object.fromEntries(summaries.map((game) => [game.manifest.tag, game])),
    days,
    dailiesDone,
    bestStreak,
    achievements,
    missions,
    looks,
    freeHints,
    gains: tallies.flatMap(({ gains }) => gains),
  };
}

/**
 * The payments that a summary implies and that are not stored yet: one for each new achievement, and a write-off
 * if devices have together spent more than was earned. Without the write-off, later wins would only repay that debt.
 */
export function paymentsDue({ arcade }: Tally, summary: Summary, date: number): Payment[] {
  const { achievements, earned, spent } = summary;
  const unpaid = achievements.filter((goal) => goal.earned && !arcade.awards.has(goal.id));
  const award = { format: RECORD_FORMAT, kind: 'achievement', coins: PAY.achievement, date } as const;
  const payments = unpaid.map(({ id }): Payment => ({ ...award, id: `${ACHIEVEMENTS}/${id}`, item: id }));
  const debt = spent - earned;
  if (debt > arcade.writtenOff && !arcade.incomplete) payments.push(writeOff(debt, date));
  return payments;
}
