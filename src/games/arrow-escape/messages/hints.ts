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
    'Send this one. The crossed switch would shut the red arrow’s gate, with no other {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} to open it.',
  switchBehind:
    'Send this one. The crossed switch would shut the red arrow’s gate, with each other {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} stuck behind it.',
  switchAhead:
    'Send this one. If the crossed switch went first, a {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} in the red arrow’s way would shut its gate.',
  search: 'Send this one. Every order that starts with the crossed switch strands an arrow.',
  shutForGood:
    'A switch left too soon: no {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} is left to open the red arrow’s gate. Bring it back.',
  shutBehind:
    'A switch left too soon: each {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} that could open the red arrow’s gate is stuck behind it. Bring it back.',
  shutAhead:
    'A switch left too soon: now a {symbol, select, circle {circle} triangle {triangle} square {square} other {star}} in the red arrow’s way will shut its gate. Bring it back.',
  noOrder:
    'A switch left too soon: every order from here strands an arrow, such as the red one. Bring it back.',
});
