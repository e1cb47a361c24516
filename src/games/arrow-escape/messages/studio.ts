import { defineMessages } from '../../../core/catalogue.ts';

/** Each tool is named by one short word. */
export const studioMessages = defineMessages('arrow-escape.studio', {
  arrow: 'Arrow',
  arrowHelp: 'Drag or tap from tail to head. Tap a tail to turn it round.',
  mirror: 'Mirror',
  mirrorHelp: 'Tap to place a mirror, and again to turn it.',
  gate: 'Gate',
  gateHelp: 'Tap for a shut gate, and again for an open one.',
  key: 'Key',
  keyHelp: 'Tap the arrow that flips those gates.',
  symbol: '{symbol, select, circle {Circle} triangle {Triangle} square {Square} other {Star}}',
  /** For screen readers, inside a list. */
  arrowPointing:
    'arrow {number}, pointing {direction, select, right {right} down {down} left {left} other {up}}',
  noArrows: 'Draw an arrow',
  keyWithoutGate: 'Give each key a gate',
});
