import { defineMessages } from '../../core/catalogue.ts';

/**
 * The hints that both path games give. Most are three sentences: the other choice, how it fails, and what follows.
 * `path` is a name such as "red 1", and `ways` a list of `directions` from the ringed cell.
 */
export const pathHints = defineMessages('logic.hints', {
  suppose:
    'Suppose {path} goes {ways}{steps, plural, =0 {} one {, forcing one step} other {, forcing # steps}}.',
  supposeWithout:
    'Suppose {path} skips the way {ways}{steps, plural, =0 {} one {, forcing one step} other {, forcing # steps}}.',
  loop: 'That closes a loop.',
  deadEnd: 'That leaves a dead end.',
  noWayOn: 'That traps {path}.',
  so: 'So go {ways}.',
  soRuledOut: 'So cross that way out.',
  oneWay: 'One way is left for {path}: {ways}.',
  twoWays: 'A path must fill this cell, and two ways are open: {ways}.',
  /** A path that reaches no number yet. */
  thePath: 'the path',
  easyFirst: 'Easy lines first.',
  easyNext: 'The pale lines follow easily.',
  /** Both are whole sentences. */
  sentences: '{first} {second}',
  search: 'No simple deduction is left, but a search finds a solution that goes this way from this cell.',
  emptyCell: 'The numbers are joined, but every cell must be used and this cell is still empty.',
  wrongLines: 'The board cannot be finished with the marked lines, so take them back, starting at this cell.',
  doubtfulLines:
    'No way was found to finish with the marked lines, so take them back, starting at this cell.',
  wrongCrosses:
    'A path needs the marked {count, plural, one {way, so take its cross} other {ways, so take their crosses}} off.',
});

export const directions = defineMessages('logic.directions', {
  right: 'right',
  down: 'down',
  left: 'left',
  up: 'up',
  downRight: 'down-right',
  downLeft: 'down-left',
  upLeft: 'up-left',
  upRight: 'up-right',
});
