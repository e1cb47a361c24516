import type { GameInfo } from '../../../core/game.ts';
import { infoMessages as m } from '../messages/info.ts';
import { MOVE_LIMIT, TIME_LIMIT } from './modes.ts';

export const info: GameInfo = {
  tag: 'number-nexus',
  title: m.title,
  tagline: m.tagline,
  startMode: 'constellations',
  modes: {
    endless: { label: m.endless, summary: m.endlessSummary },
    timed: { label: m.timed, summary: m.timedSummary({ seconds: TIME_LIMIT }) },
    moves: { label: m.limitedMoves, summary: m.limitedMovesSummary({ merges: MOVE_LIMIT }) },
    constellations: {
      label: m.constellations,
      summary: m.constellationsSummary,
      levelled: true,
      lastLevel: 60,
      pack: 'constellations',
    },
  },
  expansionOf: ({ mode }) => (mode === 'constellations' ? mode : undefined),
  metrics: {
    highest: { label: m.highestBubble, better: 'higher' },
    combo: { label: m.bestCombo, better: 'higher' },
  },
  daily: { task: m.dailyTask, setup: () => ({ mode: 'moves' }) },
  coinsPerStar: () => 4,
  milestones: [128, 256, 512, 1024, 2048, 4096, 8192, 16_384, 32_768, 65_536],
};
