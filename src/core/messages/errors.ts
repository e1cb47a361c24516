import { defineMessages } from '../catalogue.ts';

export const setupErrors = defineMessages('errors.setup', {
  malformed: 'Bad setup ({cause}).',
  noLevels: 'Bad setup (the mode "{mode}" has no levels).',
  pastLastLevel: 'Bad setup (the mode "{mode}" has levels 1 to {lastLevel}).',
  noSizes: 'Bad setup (the mode "{mode}" has no sizes).',
  wrongSize: 'Bad setup (the mode "{mode}" has sizes {min} to {max}).',
  noPuzzle: 'Bad setup (the mode "{mode}" takes no puzzle).',
  needsPuzzle: 'Bad setup (the mode "{mode}" needs a puzzle).',
});

/** Each stands in brackets after a sentence that says what was refused. */
export const causes = defineMessages('errors.cause', {
  /** The schema's own diagnosis, for whoever made the data. It is in English. */
  schema: '{diagnosis}',
  notJson: 'it is not complete JSON',
});
