import { defineMessages } from '../../../../core/catalogue.ts';

export const helpMessages = defineMessages('bounce-ball.haunts.help', {
  wispTitle: 'Free the wisps',
  wispText:
    'Merge or blast each ball that has a wisp. You lose if the shots run out, or a ball rests across the line.',
  bumperTitle: 'Bumpers',
  bumperText: 'Each doubles your ball, once a shot. The guide shows the number that lands.',
  bombTitle: 'Bombs',
  bombText: 'Merge one to destroy the balls and crystal around it, and set off other bombs.',
  portalTitle: 'Portals',
  portalText:
    'A shot leaves by the twin with the same sign. Where it enters steers it. A ball that rests on one falls in.',
  ghostTitle: 'Ghost balls',
  ghostText:
    'A ghost passes through balls until it meets its equal, and fades at the ceiling. Swap to save it.',
  whirlpoolTitle: 'Whirlpools',
  whirlpoolText:
    'They bend a shot the way they spin, most at the centre. The tide reverses them after each shot.',

  // The result dialog.
  freed: 'Every wisp is free',
  bossBeaten: '{boss} is beaten',
  outOfShots: 'Out of shots',
});
