import type { GameInfo } from '../../../core/game.ts';
import { isFormat2 } from '../level/version.ts';
import { infoMessages as m } from '../messages/info.ts';

export const info: GameInfo = {
  tag: 'pixel-bazooka',
  title: m.title,
  tagline: m.tagline,
  modes: {
    levels: { label: m.campaign, summary: m.campaignSummary, levelled: true },
    frontier: {
      label: m.frontier,
      summary: m.frontierSummary,
      levelled: true,
      pack: 'frontier',
      endingLevel: 24,
    },
    skirmish: { label: m.skirmish, summary: m.skirmishSummary, retries: true },
    custom: { label: m.custom, summary: m.customSummary, takesPuzzle: true },
  },
  expansionOf: ({ mode, puzzle = '' }) => (mode === 'frontier' || isFormat2(puzzle) ? 'frontier' : undefined),
  movesLabel: m.shots,
  metrics: {
    shots: { label: m.shots, better: 'lower' },
    accuracy: { label: m.accuracy, better: 'higher' },
    kills: { label: m.kills, better: 'higher' },
    directHits: { label: m.directHits, better: 'higher' },
    crushed: { label: m.crushed, better: 'higher' },
    blocks: { label: m.blocks, better: 'higher' },
    barrels: { label: m.barrels, better: 'higher' },
    bestChain: { label: m.bestChain, better: 'higher' },
    wounds: { label: m.wounds, better: 'lower' },
  },
  daily: { task: m.dailyTask, setup: () => ({ mode: 'skirmish' }) },
  coinsPerStar: () => 2,
  milestones: [],
};
