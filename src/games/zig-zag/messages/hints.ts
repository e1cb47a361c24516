import { defineMessages } from '../../../core/catalogue.ts';

/** Each says what a supposed line leads to. */
export const hintMessages = defineMessages('zig-zag.hints', {
  outOfOrder: 'That joins stop {first} to stop {second}.',
  earlyFinish: 'That ends the path with cells still empty.',
  sealed: 'That seals off the shaded cells.',
  shutIn:
    'The shading meets {count, plural, =1 {only stop {first}} =2 {only stops {first} and {second}, which cannot join} other {no two stops that may join}}.',
  cutOff: 'That walls stop {first} off from stop {second}.',
});
