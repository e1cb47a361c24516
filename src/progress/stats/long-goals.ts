// The achievements that take months, which every game has in the same form.
import { mdiCalendarHeart, mdiCrown, mdiFlagCheckered, mdiSchool } from '@mdi/js';
import type { Message } from '../../core/catalogue.ts';
import type { Achievement, Measure } from '../game-manifest.ts';
import { achievementMessages as m } from '../messages/achievements.ts';
import { dailiesWon, levelsWon, total } from './goals.ts';
import { starsOf } from './scoring.ts';

export const devotee = (tag: string): Achievement => ({
  id: `${tag}-devotee`,
  name: m.devotee,
  task: m.devoteeTask,
  emblem: mdiCalendarHeart,
  goal: 100,
  measure: dailiesWon,
});

export const grandmaster = (tag: string): Achievement => ({
  id: `${tag}-grandmaster`,
  name: m.grandmaster,
  task: m.grandmasterTask,
  emblem: mdiSchool,
  goal: 500,
  measure: levelsWon(3),
});

/** For winning the first `goal` levels of a mode, and for three stars on each. */
export function modeAchievements(
  mode: string,
  label: Message,
  goal: number,
  names: { won: Message; mastered: Message },
): Achievement[] {
  const withStars = (stars: number): Measure =>
    total((run) => run.setup.mode === mode && run.setup.level! <= goal && starsOf(run) >= stars);
  const params = { goal, mode: label };
  return [
    {
      id: `${mode}-won`,
      name: names.won,
      task: m.modeWonTask(params),
      emblem: mdiFlagCheckered,
      goal,
      measure: withStars(1),
    },
    {
      id: `${mode}-mastered`,
      name: names.mastered,
      task: m.modeMasteredTask(params),
      emblem: mdiCrown,
      goal,
      measure: withStars(3),
    },
  ];
}
