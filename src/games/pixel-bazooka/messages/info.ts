import { defineMessages } from '../../../core/catalogue.ts';

export const infoMessages = defineMessages('pixel-bazooka.info', {
  title: 'Pixel Bazooka Blast',
  tagline: 'Duck, aim, and bring the whole fortress down.',
  campaign: 'Campaign',
  campaignSummary: 'Twelve sieges, then fortresses without end.',
  frontier: 'Frontier',
  frontierSummary: 'New missiles, machines and two bosses.',
  skirmish: 'Skirmish',
  skirmishSummary: 'A new fortress every time.',
  custom: 'Custom',
  customSummary: 'A level from the editor.',
  shots: 'Shots',
  accuracy: 'Accuracy (%)',
  kills: 'Enemies down',
  directHits: 'Direct hits',
  crushed: 'Enemies crushed',
  blocks: 'Blocks destroyed',
  barrels: 'Barrels blown up',
  /** A chain is barrels that set each other off. */
  bestChain: 'Longest chain',
  wounds: 'Hearts lost',
  dailyTask: 'Bring the fortress down.',
});
