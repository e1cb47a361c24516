import type { Books } from '../records.ts';
import { ARCADE_ACHIEVEMENTS, progressOf } from './achievements.ts';
import { earningsOf, PAY } from './earnings.ts';
import { entriesOf, sum } from './entries.ts';
import { spentOn } from './prices.ts';
import { dailiesOf, modesOf } from './statistics.ts';
import type { AchievementProgress, Career, GameSummary, Summary } from './types.ts';

/** All that follows from the books, in linear time. The order of the records makes no difference. */
export function summarise(careers: readonly Career[], { results, purchases }: Books): Summary {
  const ofGames: AchievementProgress[] = [];
  const games = careers.map((career): GameSummary => {
    const entries = entriesOf(career, results);
    const counted = entries.filter(({ counts }) => counts).map(({ result }) => result);
    for (const goal of career.achievements) ofGames.push(progressOf(goal, counted, career.tag));
    const modes = modesOf(career, entries);
    return {
      career,
      ...earningsOf(career, entries),
      played: sum(modes.map(({ played }) => played)),
      seconds: sum(modes.map(({ seconds }) => seconds)),
      modes,
      dailies: dailiesOf(career, entries),
    };
  });
  const done = games.flatMap(({ dailies }) =>
    [...dailies].filter(([, daily]) => daily.done).map(([day]) => day),
  );
  const days = [...new Set(done)].toSorted();
  const stars = sum(games.map((game) => game.stars));
  const achievements = [
    ...ARCADE_ACHIEVEMENTS.map((goal) => progressOf(goal, { games, stars, days })),
    ...ofGames,
  ];
  const earned =
    sum(games.map(({ coins }) => coins)) +
    PAY.achievement * achievements.filter((goal) => goal.earned).length;
  const spent = spentOn(purchases);
  return {
    stars,
    coins: Math.max(0, earned - spent),
    earned,
    spent,
    games: Object.fromEntries(games.map((game) => [game.career.tag, game])),
    days,
    achievements,
  };
}
