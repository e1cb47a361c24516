import { mdiFlagCheckered, mdiFlagVariant, mdiStar, mdiStarFourPointsCircle, mdiTrophy } from '@mdi/js';
import type { Message } from '../../../core/catalogue.ts';
import { sum } from '../../../progress/collections.ts';
import type { MissionsSummary } from '../../../progress/missions/steps.ts';
import { runOf } from '../../../progress/records.ts';
import type { Summary } from '../../../progress/stats/types.ts';
import { playMessages as m } from '../../messages/play.ts';

export interface Toast {
  icon: string;
  title: Message;
  text: Message;
}

type Rewards = Pick<Summary, 'coins' | 'gains' | 'achievements'>;

/** How far the mission that names this game has come, if that has changed. */
export const missionToasts = (before: MissionsSummary, now: MissionsSummary, tag: string): Toast[] =>
  now.open.flatMap(({ game, round, task, goal, progress }, place) => {
    const was = before.open[place];
    if (game !== tag || round !== was.round || progress <= was.progress) return [];
    return { icon: mdiFlagVariant, title: m.missionProgress({ progress, goal }), text: task.text({ goal }) };
  });

/** What `runs` earned between two summaries. */
export function rewardToasts(before: Rewards, now: Rewards, runs: ReadonlySet<string>): Toast[] {
  const known = new Set(before.gains.map(({ id }) => id));
  const own = now.gains.filter((gain) => runs.has(runOf(gain)) && !known.has(gain.id));
  const earned = own
    .flatMap((gain) => gain.achievements)
    .flatMap((id) => now.achievements.find((one) => one.id === id) ?? []);
  const toasts = [
    ...own
      .flatMap((gain) => gain.missions)
      .map((text) => ({ icon: mdiFlagCheckered, title: m.missionDone, text })),
    ...earned.map(({ name }) => ({ icon: mdiTrophy, title: name, text: m.achievementEarned })),
  ];
  const stars = sum(own.map((gain) => gain.stars));
  const coins = sum(own.map((gain) => gain.coins));
  if (stars <= 0 && coins <= 0) return toasts;
  const [coinText, starText] = [m.coinsGained({ coins }), m.starsGained({ stars })];
  const title =
    stars <= 0 ? coinText : coins <= 0 ? starText : m.bothGained({ coins: coinText, stars: starText });
  const icon = stars > 0 ? mdiStar : mdiStarFourPointsCircle;
  return [{ icon, title, text: m.toSpend({ coins: now.coins }) }, ...toasts];
}
