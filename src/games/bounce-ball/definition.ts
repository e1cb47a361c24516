import type { GameDefinition } from '../../core/game.ts';
import { commonSettings } from '../../core/settings.ts';
import { rules } from './rules/rules.ts';
import type { BounceEvent, Input, State } from './rules/state.ts';

export const bounceBall: GameDefinition<State, Input, BounceEvent> = {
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
  settings: commonSettings,
  movesLabel: 'Shots',
  metrics: {
    highest: { label: 'Highest ball', better: 'higher' },
    chain: { label: 'Longest cascade', better: 'higher' },
    banks: { label: 'Bank shots', better: 'higher' },
  },
  rules,
};
