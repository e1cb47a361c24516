import { defineMessages } from '../../../core/catalogue.ts';

export const helpMessages = defineMessages('bounce-ball.help', {
  shootTitle: 'Shoot',
  shootText:
    'Pull back anywhere in the lower half and let go, or tap where to shoot. A longer pull shoves harder. To cancel, slide back to where you began.',
  mergeTitle: 'Merge',
  mergeText:
    'Equal balls merge into their double, which can merge again. Others stick. Tap the next ball to swap it in.',
  goalTitle: 'Meet the goal',
  goalText:
    'Make the number at the bottom left. Where it says Burst at, balls vanish at that number, and you must clear them all. Fewer shots earn more stars.',
  bankTitle: 'Bank it',
  bankText: 'Shots bounce off walls and blocks. Pink crystal cracks and shatters; striped steel never does.',
  lineTitle: 'Mind the line',
  lineText:
    'You lose when a ball rests across the line. In later levels and endless play, shots that merge nothing bring down a new row. There is no clock.',
  keysTitle: 'Keys',
  keysText:
    'Left and Right, or A and D, aim; Shift aims finely. Up and Down set the power, Space shoots and X swaps. Escape or a right-click cancels a pull.',

  // The result dialog.
  lost: 'A ball crossed the line',
  cleared: 'Board cleared',
  made: 'You made {target}',
  starRule: 'Three stars within {three, plural, one {# shot} other {# shots}}, two within {two}',
});
