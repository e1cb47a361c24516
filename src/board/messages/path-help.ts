import { defineMessages } from '../../core/catalogue.ts';

export const pathHelpMessages = defineMessages('board.paths.help', {
  eraseTitle: 'Change your mind',
  erase:
    'Back up to erase, or press anywhere on a path to go on from there. Erasing what you had already put down is a correction.',
  tapTitle: 'Or tap',
  tap: 'Tap where to start, then any cell in a straight line from it. Tap the tip again to put it down.',
  keysTitle: 'Draw with keys',
  keys: 'Space picks a path up and puts it down, the arrows draw, and Backspace erases.',
  mistakes: 'Corrections',
  starRule:
    'Three stars: no hints and {three, plural, =0 {no corrections} one {at most # correction} other {at most # corrections}}.\nTwo stars: {two, plural, =0 {no corrections} one {at most # correction} other {at most # corrections}}.',
});
