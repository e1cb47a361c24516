import type { GameInfo } from '../../../core/game.ts';

/** From Monday to Sunday. The lessons before level 7 are the same under any seed. */
const DAILY_LEVELS = [7, 9, 10, 13, 15, 17, 22];

export const info: GameInfo = {
  tag: 'bounce-ball',
  title: 'Bounce Ball',
  tagline: 'Bank glowing orbs off the walls, and merge them into cascades.',
  modes: {
    levels: {
      label: 'Levels',
      summary: 'Reach the number or clear the board, in few shots.',
      levelled: true,
    },
    endless: { label: 'Endless', summary: 'Score all you can before the rows reach the line.' },
  },
  movesLabel: 'Shots',
  metrics: {
    highest: { label: 'Highest ball', better: 'higher' },
    chain: { label: 'Longest cascade', better: 'higher' },
    banks: { label: 'Bank shots', better: 'higher' },
  },
  daily: {
    task: 'Beat the board in as few shots as you can.',
    setup: (weekday) => ({ mode: 'levels', level: DAILY_LEVELS[weekday] }),
  },
  coinsPerStar: () => 0,
  milestones: [128, 256, 512, 1024, 2048, 4096, 8192],
};
