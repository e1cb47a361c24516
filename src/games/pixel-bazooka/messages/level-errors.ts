import { defineMessages } from '../../../core/catalogue.ts';

export const levelErrors = defineMessages('pixel-bazooka.levelErrors', {
  unreadable: 'This level cannot be read ({cause}).',
  unreadableAt: 'This level cannot be read (line {line}: {cause}).',
});

/** Each is the `cause` of a sentence that refuses a level. Keywords of the format are never translated. */
export const levelFaults = defineMessages('pixel-bazooka.levelFaults', {
  empty: 'it is empty',
  noHeader: 'it does not start with “{header}”',
  tooLong: 'it has {length} characters, and the most is {most}',
  fileTooLarge: 'the file is too large: a level has at most {most} characters',
  brokenLink: 'the link is cut short, so ask for it again and copy all of it',
  linkHasNoLevel: 'the link holds no custom level, so open it in your browser instead',
  cutShort: 'it is cut short: the last word must be “end”',
  newerFormat: 'it is in format {version}, from a newer game: update this one to open it',
  unknownFormat: 'there is no format {version}',
  notANumber:
    'expected a number for {field, select, version {the version} x {x} y {y} width {width} height {height} par {par} count {the count} other {wind}}, but found “{found}”',
  notAKeyword: 'expected one of {keywords}, but found “{found}”',
  repeated: '“{keyword}” is given twice',
  groundOrder: 'the ground’s x must rise from 0 to {max} in multiples of {step}, not {value}',
  outOfRange:
    '{field, select, x {x} y {y} width {the width} height {the height} par {par} wind {the wind} count {the count} other {the ground}} must be {step, plural, =1 {a whole number} other {a multiple of #}} from {min} to {max}, not {value}',
  tooMany:
    'it has {count} {list, select, blocks {blocks} walls {back walls} enemies {enemies} powerUps {power-ups} machines {machines} bosses {bosses} missiles {kinds of missile} other {hazards}}, and the most is {most}',
  tooManyBarrels: 'it has more than {most} barrels of one kind',
  pastEdge: 'it reaches past the edge of the world, at {edge}',
  longName: 'the name is over {most} characters long',
  noEnemy: 'it needs at least one enemy',
});
