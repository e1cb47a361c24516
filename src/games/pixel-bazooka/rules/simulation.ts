import type { Point } from '../../../core/maths.ts';
import type { BlastKind, Emit } from './events.ts';
import type { MaterialTraits } from './materials.ts';
import type { Physics } from './physics.ts';
import type { Body, State } from './state.ts';

export interface Blast extends Point {
  kind: BlastKind;
  radius: number;
  push: number;
}

/** What a mode changes in the simulation. */
export interface Variant {
  materials: Record<string, MaterialTraits>;
  /** Whether a blast does a body no harm. */
  shelters?(state: State, blast: Blast, body: Body): boolean;
  /** Lets a blast act on what only the mode has. Returns whether that counts as a hit. */
  blasted?(sim: Simulation, blast: Blast): boolean;
}

/** A state with its physics world and its event listener: what every part of a tick works on. */
export interface Simulation {
  state: State;
  physics: Physics;
  emit: Emit;
  variant: Variant;
}

export function discard<T>(list: T[], item: T): void {
  list.splice(list.indexOf(item), 1);
}
