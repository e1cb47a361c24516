import { defineMessages } from '../../../core/catalogue.ts';

export const hintMessages = defineMessages('zig-zag.hints', {
  outOfOrder: 'Joining the marked numbers would break their order, which leaves this cell no other way.',
  earlyFinish:
    '{later, select, yes {After easy steps: the} other {The}} path may not finish while cells are still empty, which leaves this cell no other way.',
  /** `later` is `yes` if easy steps come first. `taken` is `yes` if the path is assumed to go that way. */
  lookAhead:
    '{later, select, yes {After easy steps: {taken, select, yes {going} other {not going}}} other {{taken, select, yes {Going} other {Not going}}}} {direction, select, right {right} down {down} left {left} other {up}} from this cell would {steps, plural, =0 {} one {force one step and } other {force # steps and }}{result, select, shutIn {leave no way through the marked cells} cutOff {cut one marked number off from the next} other {leave a dead end at {cell}}}.',
});
