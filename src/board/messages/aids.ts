import { defineMessages } from '../../core/catalogue.ts';

export const aidMessages = defineMessages('board.aids', {
  // The tools behind More. Each name fits under a button.
  checkpoint: 'Checkpoint',
  dropCheckpoint: 'Remove',
  goBack: 'Return',
  cross: 'No line',
  check: 'Check',
  checkpointSet: 'Checkpoint {number} is set. Try an idea: Return brings you back.',
  checkpointCost: 'Checkpoint {number} is set. Going back to it counts as one correction at most.',
  checkpointDropped: 'Checkpoint removed.',
  wentBack: 'Back at checkpoint {number}.',
  checkCost: 'Right so far? A check counts as a hint: two stars at most, and a lower rank.',
  checkCostInTrial: 'Right so far? A check counts as a hint, and adds {seconds} seconds.',
  checkNow: 'Check it',
  right: 'All right so far.',
  wrong: 'Something here is wrong.',
  unsure: 'This board is too hard to check. It did not count as a hint.',
  crossing: 'Tap between two cells to mark that no line runs there.',
  hintRest: 'The pale lines are what is left of the hint.',
  // For screen readers.
  crossFrom: 'Choose a neighbour of {cell}.',
  crossed: 'No line between {first} and {second}.',
  uncrossed: 'Mark removed between {first} and {second}.',
  cannotCross: 'Only an open way can be marked.',
  // How to play.
  helpTitle: 'Try an idea',
  help: 'Under More, set a checkpoint and go back to it later. Check says whether you are right so far, and counts as a hint.',
  crossHelpTitle: 'No line here',
  crossByTouch: 'Under More, choose No line, and tap between two cells.',
  crossByKeys: 'Right-click between two cells, or hold Shift and press an arrow. The mark is only a note.',
});
