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
});
