import { defineMessages } from '../../../core/catalogue.ts';

/** Why a pasted board is refused. */
export const textErrors = defineMessages('zig-zag.errors', {
  tooFewStops: 'A board needs the stops 1 and 2 at least.',
  repeatedStop: 'Stop {stop} appears twice.',
  missingStop: 'There is a stop {stop}, but no stop {missing}.',
  notACell: "“{text}” is not a cell: write a stop's number, or “.”.",
  wallsAsSeparators: '“|” is a wall: put spaces or commas between cells.',
});
