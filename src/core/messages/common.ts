import { defineMessages } from '../catalogue.ts';

/** Words that several parts of the product show in the same sense. */
export const common = defineMessages('common', {
  /** What is not ours to word, such as a name that a player typed. */
  verbatim: '{text}',
  number: '{value, number}',
  percent: '{value, number}%',
  score: 'Score',
  best: 'Best',
  level: 'Level',
  levels: 'Levels',
  moves: 'Moves',
  time: 'Time',
  play: 'Play',
  resume: 'Resume',
  restart: 'Restart',
  close: 'Close',
  cancel: 'Cancel',
});
