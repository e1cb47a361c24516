import { begin } from './strategies.ts';

/** A run on a still board of `[value, x, y]` bubbles, whose ids are their indices. It keeps its events. */
export function runWith(bubbles, mode = 'endless') {
  const run = begin('board', mode);
  run.state.bubbles = bubbles.map(([value, x, y], id) => ({ id, value, x, y, headingX: 0, headingY: 0 }));
  run.state.nextId = bubbles.length;
  const events = [];
  run.listen((event) => events.push(event));
  return { run, state: run.state, events };
}

/** Bubbles along the bottom that keep a board legal and take no part. */
export const BYSTANDERS = [
  [1024, 70, 930],
  [1024, 220, 930],
  [1024, 370, 930],
  [1024, 520, 930],
  [512, 70, 790],
];

/** Two 2s, with a 4 and an 8 in reach of the second and another 4 out of it. */
export const LADDER = [[2, 70, 70], [2, 300, 400], [4, 430, 400], [8, 170, 400], [4, 520, 70], ...BYSTANDERS];
