import { defineMessages } from '../../core/catalogue.ts';

export const boardMessages = defineMessages('board', {
  /** Heads the size of a custom board. */
  board: 'Board',
  boardOf: '{number}/{total}',
  boardSolved: '{left, plural, one {Solved! One board to go.} other {Solved! # boards to go.}}',
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  playHint: 'Play it',
  more: 'More',
  zoomOut: 'Zoom out',
  loadFailed: 'The puzzles did not load. Check the connection.',
  // The rest are for screen readers.
  hearts: '{left} of {total}',
  grid: '{title} board',
  cell: 'Row {row}, column {column}: {contents}',
  cursorAt: '{cell}: {contents}',
  hintAt: 'At {cell}: {sentence}',
  hintWithLegend: '{sentence} {legend}',
  nextBoard: 'Board {number} of {total}. {caption}',
  hintFailsAt: 'At {cell}: {sentence} The other way fails at {stuck}.',
  afterUndo: 'After undo: {caption}',
  afterRedo: 'After redo: {caption}',
  /** A cell's contents. */
  empty: 'empty',
});
