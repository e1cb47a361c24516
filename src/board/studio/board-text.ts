// A finished board is stored as the `puzzle` attribute takes it. That form cannot hold an unfinished one, such as a
// pair with one end, which is stored as `sketch 1` and then its JSON.
import * as v from 'valibot';
import type { Shape } from '../../logic/shape.ts';
import type { StudioGame } from './types.ts';

const UNFINISHED = 'sketch 1\n';

export const isFinished = (text: string): boolean => !text.startsWith(UNFINISHED);

export const textOf = <Sketch extends Shape>(game: StudioGame<Sketch>, sketch: Sketch): string =>
  game.whyUnfinished(sketch) ? UNFINISHED + JSON.stringify(sketch) : game.text.format(game.puzzleOf(sketch));

/** Undefined if the text is damaged, or from a newer version. */
export function readSketch<Sketch extends Shape>(game: StudioGame<Sketch>, text: string): Sketch | undefined {
  try {
    if (text.startsWith(UNFINISHED)) return v.parse(game.schema, JSON.parse(text.slice(UNFINISHED.length)));
    return game.sketchOf(game.text.parse(text));
  } catch {
    return undefined;
  }
}
