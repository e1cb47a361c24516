import { defineMessages } from '../../../core/catalogue.ts';

export const infoMessages = defineMessages('bounce-ball.info', {
  title: 'Bounce Ball',
  tagline: 'Bank glowing orbs off the walls, and merge them into cascades.',
  levels: 'Levels',
  levelsSummary: 'Reach the number or clear the board, in few shots.',
  endless: 'Endless',
  endlessSummary: 'Score all you can before the rows reach the line.',
  haunts: 'Haunts',
  hauntsSummary: 'Free the wisps of three haunted places, and beat their bosses.',
  shots: 'Shots',
  highestBall: 'Highest ball',
  longestCascade: 'Longest cascade',
  bankShots: 'Bank shots',
  dailyTask: 'Beat the board in as few shots as you can.',
});
