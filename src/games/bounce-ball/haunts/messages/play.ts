import { defineMessages } from '../../../../core/catalogue.ts';

export const playMessages = defineMessages('bounce-ball.haunts.play', {
  // Places and bosses.
  fair: 'Hollow Fair',
  manor: 'Mirror Manor',
  wreck: 'Sunken Galleon',
  king: 'The Pumpkin King',
  lady: 'The Grey Lady',
  kraken: 'The Kraken',

  map: 'Map',
  shotsLeft: 'Shots left',
  /** These three are drawn on the canvas. The first two label a count. A wisp is a small spirit. */
  wisps: 'WISPS',
  hits: 'HITS',
  doubled: '×2',

  // The briefing before the first shot.
  heading: '{place} · Level {level}',
  freeWisps: '{count, plural, one {Free the wisp} other {Free # wisps}}',
  hitBoss: '{boss}: {count, plural, one {# hit} other {# hits}} to win',
  wispTip: 'Merge a ball to free its wisp',
  bumperTip: 'A bumper doubles your ball',
  heavyTip: 'No {value} is dealt: make one',
  bombTip: 'Merge a bomb to blast all around it',
  portalTip: 'Shoot into a portal to come out of its twin',
  ghostTip: 'A ghost passes through all but its equal',
  whirlpoolTip: 'A whirlpool bends your shot',
  tideTip: 'The tide turns after every shot',
  kingTip: 'Only a bomb hurts him',
  ladyTip: 'Only a shot from a portal hurts her',
  krakenTip: 'Only the number it wears hurts it',

  // For screen readers. `value` is the number on a ball, and `direction` the angle of the shot.
  wispsLeft: '{count, plural, one {# wisp} other {# wisps}} left.',
  hitsLeft: '{count, plural, one {# hit} other {# hits}} to go.',
  krakenWears: 'It wears {value}.',
  shotsLeftAloud: '{count, plural, one {# shot} other {# shots}} left.',
  ghostLoaded: 'This ball is a ghost.',
  ghostNext: 'The next ball is a ghost.',
  aimBoss: '{direction}: hurts the boss.',
  aimFades: '{direction}: fades.',
  aimLands: '{direction}: lands as {value}, no match.',
  aimMatches: '{direction}: matches {value}{holds, select, wisp {, with a wisp} bomb {, a bomb} other {}}.',
});
