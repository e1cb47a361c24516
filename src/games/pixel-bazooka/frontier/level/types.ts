// What format 2 adds to a level.
import { emptyLevel } from '../../level/geometry.ts';
import { type Level, MATERIALS, type Spot } from '../../level/types.ts';

export const LANDSCAPES = ['canyon', 'jungle', 'glacier', 'foundry'] as const;
/** Steel never breaks, and stops a blast. Rubber sends a missile back, and only fire destroys it. */
export const BLOCK_MATERIALS = [...MATERIALS, 'steel', 'rubber'] as const;
export const MISSILE_KINDS = ['cluster', 'drill', 'fire'] as const;
export const MACHINE_KINDS = ['fan', 'generator', 'balloon'] as const;
export const BOSS_KINDS = ['juggernaut', 'airship'] as const;

export type Landscape = (typeof LANDSCAPES)[number];
/** `cluster` splits at the top of its arc, `drill` bores on before it goes off, and `fire` sets wood alight. */
export type MissileKind = (typeof MISSILE_KINDS)[number];
/** A `fan` lifts missiles, a `generator` shields the enemies near it, and a `balloon` holds up the fixed block under it. */
export type MachineKind = (typeof MACHINE_KINDS)[number];
export type BossKind = (typeof BOSS_KINDS)[number];

export const MACHINE_SIZES = {
  fan: { width: 24, height: 16 },
  generator: { width: 16, height: 24 },
  balloon: { width: 24, height: 24 },
} as const;
/** The airship's is its gondola. */
export const BOSS_SIZES = {
  juggernaut: { width: 72, height: 40 },
  airship: { width: 44, height: 28 },
} as const;

export const FRONTIER_LIMITS = { machines: 10, bosses: 1, stock: 9 } as const;

export interface Machine extends Spot {
  kind: MachineKind;
}

/** It patrols to both sides of this spot. */
export interface BossPost extends Spot {
  kind: BossKind;
}

/** Missiles that the player starts with. */
export interface Supply {
  kind: MissileKind;
  count: number;
}

export interface FrontierLevel extends Level {
  machines: Machine[];
  bosses: BossPost[];
  missiles: Supply[];
}

export const asFrontier = (level: Level): FrontierLevel => ({
  machines: [],
  bosses: [],
  missiles: [],
  ...level,
});

export const emptyFrontier = (name: string): FrontierLevel => asFrontier(emptyLevel(name));

export const supplyOf = ({ missiles }: FrontierLevel, kind: MissileKind): number =>
  missiles.find((supply) => supply.kind === kind)?.count ?? 0;
