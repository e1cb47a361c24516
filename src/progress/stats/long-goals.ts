// The achievements that take months, which several games have in the same form.
import type { Message } from '../../core/catalogue.ts';
import type { Achievement } from '../game-manifest.ts';
import { achievementMessages as m } from '../messages/achievements.ts';
import { levelsWon, total } from './goals.ts';
import { starsOf } from './scoring.ts';

type Badge = [name: Message, emblem: string];

export const grandmaster = (tag: string, [name, emblem]: Badge): Achievement => ({
  id: `${tag}-grandmaster`,
  name,
  task: m.grandmasterTask,
  emblem,
  goal: 500,
  measure: levelsWon(3),
});

/** For winning the first `goal` levels of a mode, and for three stars on each. */
export const modeAchievements = (
  mode: string,
  label: Message,
  goal: number,
  badges: Record<'won' | 'mastered', Badge>,
): Achievement[] =>
  Object.entries(badges).map(([kind, [name, emblem]]) => {
    const [task, stars] = kind === 'won' ? [m.modeWonTask, 1] : [m.modeMasteredTask, 3];
    const measure = total(
      (run) => run.setup.mode === mode && run.setup.level! <= goal && starsOf(run) >= stars,
    );
    return { id: `${mode}-${kind}`, name, task: task({ goal, mode: label }), emblem, goal, measure };
  });
