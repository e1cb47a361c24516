import { mix } from '../../../../core/maths.ts';
import { cellCount } from '../../../../logic/grid.ts';
import type { PackSpec } from '../../../../logic/pack-levels.ts';
import { Planner } from '../planning/planner.ts';
import { mirrorsOn } from '../planning/steps.ts';
import type { Puzzle } from '../types.ts';
import { layOut } from './layout.ts';

/** At least this share of the arrows is turned by a mirror. */
const LEAST_TURNED = 0.3;

export function generateMirrors(spec: PackSpec): Puzzle {
  const { challenge } = spec;
  const pieces = Math.round(cellCount(spec) * mix(0.06, 0.09, challenge));
  const style = { pieces, tangle: mix(0.15, 0.8, challenge), bonusPerPiece: mix(1, 1.5, challenge) };
  for (;;) {
    const puzzle = layOut(spec, { kind: 'mirrors', ...style });
    const planner = new Planner(puzzle);
    const turned = puzzle.arrows.filter((_, arrow) => mirrorsOn(planner, arrow).length > 0);
    if (turned.length >= LEAST_TURNED * puzzle.arrows.length) return puzzle;
  }
}
