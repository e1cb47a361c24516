import { defineMessages } from '../../../core/catalogue.ts';

export const helpMessages = defineMessages('pixel-bazooka.help', {
  aimTitle: 'Aim',
  aim: 'Pull back anywhere with a finger and let go; slide back to the ring to call it off.',
  mouseTitle: 'Mouse',
  mouse: 'Point and click: the farther from you, the harder the shot. The right button cancels.',
  coverTitle: 'Stay down',
  cover:
    'You are safe behind the sandbags while they last. You stand while you aim, so wait when an enemy shows “!”.',
  destroyTitle: 'Bring it down',
  destroy:
    'Armour cracks, then shatters. Barrels set each other off, and falling blocks crush. Shoot a balloon’s medal for a power-up.',
  tapsTitle: 'Taps',
  taps: 'Tap to aim: the farther from you, the harder the shot. Then tap Fire, or the same spot again. Duck calls it off.',
  keysTitle: 'Keys',
  keys: 'Up and Down turn, Left and Right set the power, and Shift is finer. Space fires as you let go, unless Escape comes first. R restarts.',
});

export const resultMessages = defineMessages('pixel-bazooka.result', {
  won: 'Fortress down!',
  lost: 'Defeated',
  starRule:
    'A star for winning, one for {par, plural, one {# shot} other {# shots or fewer}}, and one for losing no heart.',
  accuracy: 'Accuracy',
  blocks: 'Blocks',
  bestChain: 'Best chain',
  wounds: 'Hearts lost',
});
