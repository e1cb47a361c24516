import type { Point } from '../../../../core/maths.ts';
import type { BazookaEvent } from '../../rules/events.ts';
import type { Simulation } from '../../rules/simulation.ts';
import {
  type Block,
  enemiesLeft,
  type Enemy,
  type Input,
  type Projectile,
  type State,
} from '../../rules/state.ts';
import { type BossKind, type FrontierLevel, MISSILE_KINDS, type MissileKind } from '../level/types.ts';

export const CHOICES = ['plain', ...MISSILE_KINDS] as const;
export type Choice = (typeof CHOICES)[number];

/** A choice loads that kind of missile. */
export type FrontierInput = Input | Choice;

/** A `bomblet` is a part of a cluster, and a `shell` is a boss's shot. */
export const WARHEADS = [...MISSILE_KINDS, 'bomblet', 'shell'] as const;
export type Warhead = (typeof WARHEADS)[number];

export interface Shot extends Projectile {
  warhead?: Warhead | undefined;
  /** Ticks in flight. */
  age?: number | undefined;
  bounces?: number | undefined;
  /** The steps that a drill has yet to bore, once it has struck. */
  bore?: number | undefined;
}

/** A machine is a block whose material is its kind. */
export interface FrontierBlock extends Block {
  /** Ticks since it caught fire. */
  burning?: number | undefined;
}

/** The ids of a balloon and of the block that it holds up. */
export interface Tether {
  balloon: number;
  load: number;
}

/** It hides, warns and fires as any enemy does, but the physics does not move it. */
export interface Boss extends Enemy {
  kind: BossKind;
  health: number;
  /** How far it has come along its patrol, in radians. */
  patrol: number;
}

export interface FrontierState extends State {
  level: FrontierLevel;
  blocks: FrontierBlock[];
  projectiles: Shot[];
  bosses: Boss[];
  tethers: Tether[];
  chosen: Choice;
  stock: Record<MissileKind, number>;
  /** Plain shots since the last restock, while some kind has run out. */
  plainShots: number;
  /** A bomblet of the last cluster has hit, so the others add nothing to the accuracy. */
  clusterHit: boolean;
}

export type FrontierEvent =
  | BazookaEvent
  | { type: 'choose'; choice: Choice }
  | { type: 'restock' }
  | ({ type: 'split' | 'bounce' | 'bore' | 'ignite' | 'deflect' | 'shell' } & Point)
  | ({ type: 'boss-hit' | 'boss-enraged' | 'boss-down'; points: number } & Point);

export interface FrontierSimulation extends Simulation {
  state: FrontierState;
  emit: (event: FrontierEvent) => void;
}

export const isAlive = ({ phase }: Enemy): boolean => phase !== 'dead';

export const foesLeft = (state: FrontierState): number =>
  enemiesLeft(state) + Number(state.bosses.some(isAlive));
