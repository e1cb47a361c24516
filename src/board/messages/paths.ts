import { defineMessages } from '../../core/catalogue.ts';

/** What both path games say during play. */
export const pathMessages = defineMessages('board.paths', {
  fillGaps:
    'Every cell must be used. Fill the {count, plural, one {marked one} other {{count} marked ones}}.',
  wallInTheWay: 'A wall is in the way.',
  straightOverBridge: 'A path goes straight over a bridge.',
  pathInTheWay: 'Another path is in the way.',
  // Announcements for screen readers. `path` is `looseLine`, or the game's own name for a path.
  drawingFrom: 'Drawing from {cell}.',
  putDown: 'Put down.',
  erased: 'Erased.',
  cannotGo: 'The path cannot go there.',
  cutPath: 'Cut {path}.',
  joinedPath: 'Joined {path}.',
  joinedLine: 'Joined a line.',
  looseLine: 'a loose line',
  // Items in the list of what a cell holds. `sides` is one side, or several joined by `bothSides`.
  hole: 'not part of the board',
  bridge: 'bridge with {across} from side to side and {down} from top to bottom',
  joined: 'joined',
  mustBeFilled: 'must be filled',
  linked: 'linked {sides}',
  wall: 'wall {sides}',
  warp: 'warp {sides}',
  ruledOut: 'ruled out {sides}',
  bothSides: '{first} and {second}',
  right: 'right',
  down: 'down',
  left: 'left',
  up: 'up',
  downRight: 'down right',
  downLeft: 'down left',
  upLeft: 'up left',
  upRight: 'up right',
});
