import { mix } from '../../../../core/maths.ts';
import { randomRim, type Wall } from '../../../../logic/gates.ts';
import { cellCount } from '../../../../logic/grid.ts';
import { randomOutline } from '../../../../logic/outlines.ts';
import type { PackSpec } from '../../../../logic/pack-levels.ts';
import type { Shape } from '../../../../logic/shape.ts';
import { Topology } from '../../../../logic/topology.ts';
import { CoverGraph } from '../cover-graph.ts';
import { companyOf, type Feature } from './kinds.ts';
import { randomBridges, randomWalls } from './pieces.ts';

/** A shape with all its pieces, which has no pairs yet. */
export interface Layout {
  graph: CoverGraph;
  /** The walls that close part of a wrapping board's rim. */
  rim: Wall[];
  /** The other walls. Those that prove to be spare are taken away. */
  inner: Wall[];
}

const LAYOUTS_PER_OUTLINE = 4;
const CELLS_PER_WALL = 4;
/** A bridge gives four lines away, so more of them would make a board easier. */
const CELLS_PER_BRIDGE = { alone: 27, mixed: 36 };
/** From the least challenge to the most. */
const OPEN_SHARE: Record<'alone' | 'mixed', [number, number]> = { alone: [0, 1.3], mixed: [0.1, 0.5] };

/** Deductions seldom finish a larger board whose whole rim is open. */
const MOST_OPEN_CELLS = 56;

/** About how much of the rim is open. */
export function openShareOf(features: Feature[], spec: PackSpec): number {
  if (!features.includes('warps')) return 0;
  const room = Math.min(1, MOST_OPEN_CELLS / cellCount(spec));
  return Math.min(room * room, mix(...OPEN_SHARE[companyOf(features)], spec.challenge));
}

/** Each has all the features. */
export function* layoutsOf(features: Feature[], spec: PackSpec): Generator<Layout, never> {
  const { width, height, random } = spec;
  const has = (feature: Feature): boolean => features.includes(feature);
  const box: Shape = { width, height, ...(has('hexes') && { grid: 'hex' }) };
  for (;;) {
    const outline: Shape = has('holes') ? randomOutline(box, random) : box;
    if (outline.holes?.length === 0) continue;
    const area = cellCount(outline) - (outline.holes?.length ?? 0);
    const bridges = Math.max(1, Math.round(area / CELLS_PER_BRIDGE[companyOf(features)]));
    for (let count = 0; count < LAYOUTS_PER_OUTLINE; count++) {
      const shape: Shape = {
        ...outline,
        ...(has('bridges') && { bridges: randomBridges(outline, bridges, random) }),
        ...(has('warps') && { wrap: true }),
      };
      if (shape.bridges?.length === 0) break;
      // A hole closes its part of the rim already.
      const rim = (shape.wrap ? randomRim(shape, openShareOf(features, spec), random) : []).filter(
        (wall) => !wall.some((cell) => shape.holes?.includes(cell)),
      );
      const inner = has('walls') ? randomWalls(shape, Math.round(area / CELLS_PER_WALL), random) : [];
      if (has('walls') && inner.length === 0) break;
      yield { graph: new CoverGraph(new Topology({ ...shape, walls: [...rim, ...inner] })), rim, inner };
    }
  }
}
