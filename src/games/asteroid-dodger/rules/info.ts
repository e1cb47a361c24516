import type { GameInfo } from '../../../core/game.ts';
import { infoMessages as m } from '../messages/info.ts';

export const info: GameInfo = {
  tag: 'asteroid-dodger',
  title: m.title,
  tagline: m.tagline,
  startMode: 'voyage',
  modes: {
    classic: { label: m.classic, summary: m.classicSummary },
    storm: { label: m.storm, summary: m.stormSummary },
    voyage: { label: m.voyage, summary: m.voyageSummary, levelled: true, lastLevel: 19, pack: 'voyage' },
  },
  expansionOf: ({ mode }) => (mode === 'voyage' ? mode : undefined),
  metrics: {
    grazes: { label: m.nearMisses, better: 'higher' },
    streak: { label: m.bestStreak, better: 'higher' },
  },
  daily: {
    task: m.dailyTask,
    setup: () => ({ mode: 'storm' }),
  },
  coinsPerStar: () => 3,
  milestones: [25, 50, 100, 200, 300, 500, 1000, 2000, 5000],
};
