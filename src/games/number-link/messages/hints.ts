import { defineMessages } from '../../../core/catalogue.ts';

/** Each says what a supposed line leads to. `path` and `other` are names made by `pathName`. */
export const hintMessages = defineMessages('number-link.hints', {
  /** `colour` is the path's place in the palette, from 0. */
  pathName:
    '{colour, select, 0 {red} 1 {blue} 2 {green} 3 {yellow} 4 {purple} 5 {orange} 6 {cyan} 7 {pink} 8 {lime} 9 {brown} 10 {teal} 11 {magenta} 12 {grey} 13 {indigo} 14 {lilac} other {olive}} {number}',
  otherNumber: 'That joins {path} to {other}.',
  meet: 'That leaves the halves of {path} touching, but unable to join.',
  besideItself: 'That runs {path} beside itself, which no path here does.',
  cornerChain: 'Each cell inside a turn turns too, and the last one cannot.',
  cutOff: 'That walls {path} off from its pair.',
});
