import { defineMessages } from '../../core/catalogue.ts';

export const saveErrors = defineMessages('storage.save', {
  /** `cause` is a whole sentence, such as one of the two below. */
  unopened: 'A saved game was kept unopened. {cause}',
  tooNew: 'It comes from a newer version of the game.',
  damaged: 'It is damaged.',
});
