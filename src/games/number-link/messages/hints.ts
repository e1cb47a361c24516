import { defineMessages } from '../../../core/catalogue.ts';

export const hintMessages = defineMessages('number-link.hints', {
  otherNumber: 'Different numbers can never join, which leaves the path in this cell no other way.',
  meet: 'Two halves of a pair join as soon as they meet, which leaves this cell no other way.',
  besideItself:
    '{later, select, yes {After easy steps: in} other {In}} these puzzles a path never runs beside itself, which leaves this cell no other way.',
  cornerChain:
    '{later, select, yes {After easy steps: corners} other {Corners}} nest until they reach a number; the marked ones cannot, so this cell has no other way.',
  /** `later` is `yes` if easy steps come first. `taken` is `yes` if the path is assumed to go that way. */
  lookAhead:
    '{later, select, yes {After easy steps: {taken, select, yes {going} other {not going}}} other {{taken, select, yes {Going} other {Not going}}}} {direction, select, right {right} down {down} left {left} other {up}} from this cell would {steps, plural, =0 {} one {force one step and } other {force # steps and }}{result, select, cutOff {leave one pair with no route} other {leave a dead end at {cell}}}.',
});
