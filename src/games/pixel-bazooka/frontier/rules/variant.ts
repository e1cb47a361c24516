import type { Point } from '../../../../core/maths.ts';
import { clipRay, gapTo } from '../../rules/collision.ts';
import { MATERIAL_TRAITS } from '../../rules/materials.ts';
import type { Blast, Variant } from '../../rules/simulation.ts';
import type { Body } from '../../rules/state.ts';
import { blastBosses } from './bosses.ts';
import { generatorFor } from './machines.ts';
import { type FrontierSimulation, type FrontierState, isAlive } from './state.ts';

const UNBREAKABLE = { strength: Infinity, brittleness: 0 };
/** A machine is heavy, so that a near miss seldom moves it. */
const MACHINE = { density: 3, friction: 0.9, mass: 12, strength: 45, brittleness: 0.8, points: 300 };

/** Whether steel lies between a blast and a body's middle. */
export function isBehindSteel({ blocks }: FrontierState, { x, y }: Point, body: Point): boolean {
  const ray = { x, y, dx: body.x - x, dy: body.y - y, clear: 1 };
  return blocks.some((block) => block.material === 'steel' && block.form !== 'window' && clipRay(ray, block));
}

const isShielded = (state: FrontierState, body: Body): boolean =>
  state.enemies.some((enemy) => (enemy.limbs[0] ?? enemy) === body && generatorFor(state, enemy));

export const FRONTIER: Variant = {
  materials: {
    ...MATERIAL_TRAITS,
    steel: { ...UNBREAKABLE, density: 4, friction: 0.6, mass: 6, points: 30 },
    rubber: { ...UNBREAKABLE, density: 1.2, friction: 0.9, mass: 1.5, points: 30 },
    fan: MACHINE,
    generator: MACHINE,
    balloon: { ...MACHINE, strength: 5, points: 100 },
  },

  shelters: (state: FrontierState, blast: Blast, body: Body) =>
    isShielded(state, body) || isBehindSteel(state, blast, body),

  blasted(sim: FrontierSimulation, blast: Blast) {
    const { state, emit } = sim;
    for (const enemy of state.enemies)
      if (isAlive(enemy) && gapTo(enemy, blast) < blast.radius && generatorFor(state, enemy))
        emit({ type: 'deflect', x: enemy.x, y: enemy.y });
    return blastBosses(sim, blast);
  },
};
