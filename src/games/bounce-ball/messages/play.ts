import { defineMessages } from '../../../core/catalogue.ts';

export const playMessages = defineMessages('bounce-ball.play', {
  swap: 'Swap',
  howToShoot: 'Pull back and let go, or tap a target',
  stars: 'Stars: {stars}',
  shots: 'Shots {shots}',
  /** `allowed` is the most shots that keep the stars on show. */
  shotsOfAllowed: 'Shots {shots} / {allowed}',
  /** `misses` counts shots that merge nothing. */
  newRowIn: 'New row in {misses}',

  // The briefing before the first shot. `target` is the number on a ball.
  levelHeading: 'LEVEL {level}',
  endlessHeading: 'ENDLESS',
  goal: '{goal, select, clear {Clear the board} reach {Make {target}} other {Stay above the line}}',
  burstNote: 'Balls burst at {target}',
  mergeTip: 'Equal balls merge',
  cascadeTip: 'One shot can start a cascade',
  swapTip: 'Tap the next ball to swap it in',
  bankTip: 'Bank off a wall to pass the steel',
  crystalTip: 'Crystal breaks when you hit it',
  rowTip: 'Misses bring down a new row',

  // For screen readers. `value`, `loaded` and `next` are the numbers on balls.
  /** Joins whole sentences. */
  sentences: '{first} {second}',
  /** Reads a line of the briefing as a sentence. */
  briefingLine: '{line}.',
  ballCount: '{count, plural, one {# ball.} other {# balls.}}',
  shooting: 'Shooting {loaded}, then {next}.',
  newRowInAloud: 'New row in {misses}.',
  power: 'Power {power}.',
  straightUp: 'Straight up',
  angle: '{side, select, left {{degrees, number} degrees left} other {{degrees, number} degrees right}}',
  /** In these three, `direction` is `straightUp` or `angle`. */
  aimBounces: '{direction}: bounces.',
  aimHits: '{direction}: {path, select, bank {banks into} other {hits}} {value}.',
  aimMatches: '{direction}: {path, select, bank {banks into} other {hits}} {value}, a match.',
  merged: 'Made {value}.',
  burst: 'It burst.',
  blockBroke: 'A block broke.',
  rowCameDown: 'A row came down.',
  noMerge: 'No merge.',
  nearLine: 'Danger: near the line.',
});
