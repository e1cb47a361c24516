import { defineMessages } from '../../core/catalogue.ts';

export const studioMessages = defineMessages('board.studio', {
  myBoards: 'My boards',
  defaultName: 'Board {number}',
  name: 'Name',
  /** Opens the board's name, size and kind. A small button: one short word. */
  setUp: 'Set up',
  width: 'Width',
  height: 'Height',
  tools: 'Tools',
  surface: 'The board. Arrow keys point, Enter draws, and Shift with an arrow draws that way.',
  zoom: 'Zoom in',
  pan: 'Drag to scroll',
  /** A tool: one short word. */
  erase: 'Erase',
  eraseHelp: 'Tap or drag over what should go.',

  checking: 'Checking…',
  none: 'No solution',
  one: 'One solution',
  oneRated: 'One solution: {difficulty}',
  several: 'Several solutions',
  whereTheyDiffer: 'The bold and dotted lines part at {cell}.',
  undecided: 'Too hard to decide quickly',
  lookLonger: 'Look longer',
  showSolution: 'Show the solution',
  makeUnique: 'Make it unique',
  makeSolvable: 'Make it solvable',
  suggestion: '{count, plural, one {This change leaves} other {These # changes leave}} one solution',
  noSuggestion: 'No small change was found.',
  apply: 'Apply',

  /** Three ways to begin a board. */
  blank: 'Blank',
  generate: 'Generate',
  paste: 'Paste',
  pasteLabel: 'A board as text, or its link',
  open: 'Open',
  delete: 'Delete',
  deleteBoard: 'Delete {name}',
  deleteWarning: '“{name}” goes for good.',
  unreadable: 'This board is damaged, or from a newer version.',
  notStored: 'Nothing is saved here. Share a board to keep it.',

  share: 'Share',
  copyHtml: 'Copy HTML',
  htmlCopied: 'The HTML is copied.',
  savePicture: 'Save picture',
  print: 'Print',
  printAll: 'Print my boards',
  printWeek: 'Print a week of dailies',
});

/** The tools of both path games, each named by one short word. */
export const pathStudioMessages = defineMessages('board.studio.paths', {
  number: 'Number',
  wall: 'Wall',
  wallHelp: 'Tap between two cells, or drag along a line.',
  hole: 'Hole',
  holeHelp: 'Tap or drag to take cells out, or put them back.',
  bridge: 'Bridge',
  bridgeHelp: 'Tap a cell where two paths should cross.',
});
