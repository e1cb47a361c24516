import { defineMessages } from '../../core/catalogue.ts';

/** The modes and metrics that all logic games share. */
export const infoMessages = defineMessages('board.info', {
  levelsSummary: 'Endless, and the same for all.',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  expert: 'Expert',
  randomSummary: 'A new board each time.',
  packAndDifficulty: '{pack}, {difficulty}',
  timeTrial: 'Time trial',
  timeTrialSummary: '{boards} boards against the clock.',
  custom: 'Your own board',
  customSummary: 'Paste a board, or share this one.',
  clock: 'Show the clock',
  hints: 'Hints',
  mistakes: 'Mistakes',
});
