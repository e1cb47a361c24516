// All of the definition but its rules, so that reading it does not load planck.
import type { Game } from '../../../core/game.ts';
import { commonSettings } from '../../../core/settings.ts';
import { ruleSettings } from './options.ts';

export const info = {
  tag: 'pixel-bazooka',
  title: 'Pixel Bazooka Blast',
  tagline: 'Duck, aim, and bring the whole fortress down.',
  modes: {
    levels: { label: 'Campaign', summary: 'Twelve sieges, then fortresses without end.', levelled: true },
    skirmish: { label: 'Skirmish', summary: 'A new fortress every time.' },
    custom: { label: 'Custom', summary: 'A level from the editor.', takesPuzzle: true },
  },
  settings: {
    blood: { section: 'Look', label: 'Blood', default: true },
    shake: { section: 'Look', label: 'Shake and flash', default: true },
    ...commonSettings,
    ...ruleSettings,
  },
  movesLabel: 'Shots',
  metrics: {
    shots: { label: 'Shots', better: 'lower' },
    accuracy: { label: 'Accuracy (%)', better: 'higher' },
    kills: { label: 'Enemies down', better: 'higher' },
    directHits: { label: 'Direct hits', better: 'higher' },
    crushed: { label: 'Enemies crushed', better: 'higher' },
    blocks: { label: 'Blocks destroyed', better: 'higher' },
    barrels: { label: 'Barrels blown up', better: 'higher' },
    bestChain: { label: 'Longest chain', better: 'higher' },
    wounds: { label: 'Hearts lost', better: 'lower' },
  },
  daily: { task: 'Bring the fortress down.', setup: () => ({ mode: 'skirmish' }) },
  coinsPerStar: () => 2,
  milestones: [],
} satisfies Omit<Game, 'rules'>;
