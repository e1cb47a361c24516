import type { About } from '../../core/game.ts';

export const about: About = {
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
};
