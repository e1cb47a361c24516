import { defineMessages } from '../../../core/catalogue.ts';

export const helpMessages = defineMessages('number-nexus.help', {
  linkTitle: 'Link equals',
  linkText:
    'Drag through equal bubbles and let go, or tap them in turn. They merge into one of double the value. Can you reach 2048?',
  cascadeTitle: 'Cascade',
  cascadeText:
    'The new bubble lands where the chain ends, and pulls in its equals from inside the ring, doubling each time.',
  comboTitle: 'Build a combo',
  comboText:
    'Cascades and chains of four or more multiply your points, up to ×8. A plain pair lowers the combo by one.',
  powerUpsTitle: 'Power-ups',
  powerUpsText:
    'Freeze stops the drift and the clock. Remove pops one bubble. Shuffle gathers equals. From 128 on, each new highest bubble earns one.',
  keysTitle: 'Keys',
  keysText:
    'Arrows or WASD move, N goes by value, and Space picks. Pick the last bubble again to merge. 1, 2 and 3 are the power-ups.',

  // The result dialog.
  timeUp: 'Time is up',
  movesUsed: 'All moves played',
  starRule: 'Stars at {one, number}, {two, number} and {three, number} points',
});
