import type { GameInfo } from '../../../core/game.ts';
import { infoMessages as m } from '../messages/info.ts';

/** From Monday to Sunday. The tutorial levels before 7 are the same under any seed. */
const DAILY_LEVELS = [7, 9, 10, 13, 15, 17, 22];

export const info: GameInfo = {
  tag: 'bounce-ball',
  title: m.title,
  tagline: m.tagline,
  startMode: 'haunts',
  modes: {
    levels: {
      label: m.levels,
      summary: m.levelsSummary,
      levelled: true,
    },
    endless: { label: m.endless, summary: m.endlessSummary },
    haunts: { label: m.haunts, summary: m.hauntsSummary, levelled: true, lastLevel: 90, pack: 'haunts' },
  },
  expansionOf: ({ mode }) => (mode === 'haunts' ? mode : undefined),
  movesLabel: m.shots,
  metrics: {
    highest: { label: m.highestBall, better: 'higher' },
    chain: { label: m.longestCascade, better: 'higher' },
    banks: { label: m.bankShots, better: 'higher' },
  },
  daily: {
    task: m.dailyTask,
    setup: (weekday) => ({ mode: 'levels', level: DAILY_LEVELS[weekday] }),
  },
  coinsPerStar: () => 0,
  milestones: [128, 256, 512, 1024, 2048, 4096, 8192],
};
