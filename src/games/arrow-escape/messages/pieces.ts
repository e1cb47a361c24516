import { defineMessages } from '../../../core/catalogue.ts';

/** For boards with mirrors or gates. */
export const pieceMessages = defineMessages('arrow-escape.pieces', {
  locked:
    'Locked! Free the {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} key first',
  shut: 'Shut! A {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} switch opens that gate',
  stranded: 'Nothing can move, but no harm done. Try another order.',
  undoSwitch: 'Undo the switch',
  // The rest are for screen readers.
  unlocked:
    'Arrow {number} is out, and the {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} locks are open.',
  flipped:
    'Arrow {number} is out, and the {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} gates have flipped.',
  mirror:
    'mirror, from {slant, select, rising {bottom} other {top}} left to {slant, select, rising {top} other {bottom}} right',
  lock: '{symbol, select, circle {circle} triangle {triangle} square {square} other {star}} lock, whose key is arrow {number} at {cell}',
  gate: '{state, select, open {open} other {shut}} {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} gate',
  /** In these, `arrow` is the description so far. */
  toGate:
    'arrow {number}, pointing {direction, select, right {right} down {down} left {left} other {up}} to a {kind, select, lock {lock} other {shut gate}} at {cell}',
  byMirrors: '{arrow}, by way of {mirrors, plural, one {# mirror} other {# mirrors}}',
  throughGates: '{arrow}, with {gates} on its lane',
  gateOnLane:
    'the {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} gate at {cell}',
  carrying:
    '{arrow}, carrying a {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} {kind, select, lock {key} other {switch}}',
});
