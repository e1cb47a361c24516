import { defineMessages } from '../../../core/catalogue.ts';

export const hintMessages = defineMessages('arrow-escape.hints', {
  atTheEdge:
    'This arrow can slide {direction, select, right {right} down {down} left {left} other {up}}: its head is at the edge, so nothing can be in its way.',
  openLane:
    'This arrow can slide {direction, select, right {right} down {down} left {left} other {up}}: there is only empty space between its head and the edge.',
  wayCleared:
    'This arrow can slide {direction, select, right {right} down {down} left {left} other {up}}: everything that stood in its way has now left.',
  longLane:
    'This arrow can slide {direction, select, right {right} down {down} left {left} other {up}}: all {cells} cells from its head to the edge are empty.',
  // "Circle" and the like stand for the switch with that symbol.
  throughMirrors:
    'Follow the dots: {mirrors, plural, one {the mirror turns} other {# mirrors turn}} this arrow, and nothing is in its way to the edge.',
  takeTheKey:
    'This arrow is free, and it carries the {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} key, which opens the marked {gates, plural, one {lock} other {locks}}.',
  unlocked:
    'The {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} key has left, so the lock on this arrow’s lane is gone, and its way is clear.',
  openGate:
    'The {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} gate on this arrow’s lane is open. Send it now, before a switch can shut the gate.',
  safeSwitch:
    'Only switches can move, and this one strands no arrow. It flips the marked {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} {gates, plural, one {gate} other {gates}}.',
  lastSwitch:
    'Send the ringed one. The crossed switch would shut the red arrow’s gate, with no other {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} to open it.',
  switchBehind:
    'Send the ringed one. The crossed switch would shut the red arrow’s gate, with each other {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} stuck behind it.',
  switchAhead:
    'Send the ringed one. After the crossed one, {count, plural, one {a {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} in the red arrow’s way would shut its gate} other {# {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} switches in the red arrow’s way would leave its gate shut}}.',
  search: 'Send the ringed one. Every order that starts with the crossed switch strands an arrow.',
  shutForGood:
    'Bring this switch back: no {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} is left to open the red arrow’s gate.',
  shutBehind:
    'Bring this switch back: each {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} that could open the red arrow’s gate is stuck behind it.',
  shutAhead:
    'Bring this switch back: without it, {count, plural, one {a {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} in the red arrow’s way will shut its gate} other {# {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} switches in the red arrow’s way will leave its gate shut}}.',
  noOrder: 'Bring this switch back: every order from here strands an arrow, such as the red one.',
  // For screen readers.
  crossedAt: 'The crossed switch is at {cell}.',
  trappedAt: 'The red arrow is at {cell}, and its gate at {gate}.',
  crossedAndTrappedAt: 'The crossed switch is at {crossed}, the red arrow at {cell}, and its gate at {gate}.',
});
