// A level as it stands before the first shot. Units are art pixels, whole numbers all, and y runs down.

export const WORLD = 320;
/** Blocks and back walls are placed and sized in cells. */
export const CELL = 8;
/** The usual y of the ground's surface. */
export const GROUND = 280;
/** The ground has a height every `GROUND_STEP` pixels, from x = 0 to x = `WORLD`, and is straight between. */
export const GROUND_STEP = 4;
export const GROUND_POINTS = WORLD / GROUND_STEP + 1;
export const HIGHEST_GROUND = 96;
export const LOWEST_GROUND = 312;

/** The player stands on the ground here. The rules put the barrier in front. */
export const PLAYER_X = 28;
/** Nothing is built left of this: it is the player's and the barrier's. */
export const BUILD_FROM = 72;

export const ENEMY_SIZE = { width: 12, height: 32 } as const;
export const BARREL_SIZE = { width: 16, height: 20 } as const;
export const POWER_UP_SIZE = { width: 16, height: 16 } as const;

export const THEMES = ['meadow', 'desert', 'snow', 'dusk', 'volcano'] as const;
export const MATERIALS = ['wood', 'stone'] as const;
export const FORMS = ['solid', 'window', 'fixed'] as const;
export const BARREL_KINDS = ['tnt', 'plain'] as const;
export const WEAPONS = ['slingshot', 'bow', 'gun'] as const;
export const BEHAVIOURS = ['peek', 'stand', 'volley'] as const;
export const POWER_UP_KINDS = ['explosive', 'rapid', 'shield'] as const;
export const HAZARD_KINDS = ['water', 'spikes', 'lava'] as const;

export const LIMITS = {
  name: 40,
  par: 30,
  wind: 3,
  /** The longest side of a block. */
  blockSide: 128,
  blocks: 120,
  walls: 40,
  enemies: 10,
  /** Of each kind. */
  barrels: 10,
  powerUps: 6,
  hazards: 8,
} as const;

// Only the frontier's rules and art know the themes and materials that are not in the lists above.
export type ClassicTheme = (typeof THEMES)[number];
export type Theme = ClassicTheme | 'canyon' | 'jungle' | 'glacier' | 'foundry';
export type Material = (typeof MATERIALS)[number] | 'steel' | 'rubber' | 'fan' | 'generator' | 'balloon';
/**
 * - `solid` stops everything, and stands only on what is under it.
 * - `window` is a frame. It bears weight, falls and breaks as a solid block does, but shots and missiles fly
 *   through it.
 * - `fixed` is bolted in place, and holds up whatever rests on it until it breaks.
 */
export type Form = (typeof FORMS)[number];
export type BarrelKind = (typeof BARREL_KINDS)[number];
export type Weapon = (typeof WEAPONS)[number];
/** `peek` ducks between shots, `stand` never ducks, and `volley` ducks but fires twice when it rises. */
export type Behaviour = (typeof BEHAVIOURS)[number];
export type PowerUpKind = (typeof POWER_UP_KINDS)[number];
/** Each kills an enemy that falls in. Water also puts out a missile; lava burns wood and lights barrels. */
export type HazardKind = (typeof HAZARD_KINDS)[number];

/** `x` and `y` are the top left corner. */
export interface Box extends Spot {
  width: number;
  height: number;
}

/** `x` is the middle of a thing and `y` its foot. */
export interface Spot {
  x: number;
  y: number;
}

export interface Block extends Box {
  material: Material;
  form: Form;
}

/** The far wall of a room. It is scenery, which nothing collides with, and it falls with its roof. */
export interface Wall extends Box {
  material: Material;
}

export interface Barrel extends Spot {
  kind: BarrelKind;
}

/** A window in front of an enemy is open from 16 to 32 pixels or more above its feet. */
export interface Enemy extends Spot {
  armoured: boolean;
  weapon: Weapon;
  behaviour: Behaviour;
}

/** It hangs in the air until a missile or a blast touches it. */
export interface PowerUp extends Spot {
  kind: PowerUpKind;
}

/** A strip that starts at `x`. It fills all between its surface, `y`, and the ground. */
export interface Hazard {
  kind: HazardKind;
  x: number;
  y: number;
  width: number;
}

export interface Level {
  name: string;
  theme: Theme;
  /** The shots that a good player needs. */
  par: number;
  /** Pushes missiles sideways, to the right if positive. */
  wind: number;
  /** The y of the surface at each of `GROUND_POINTS`. */
  ground: number[];
  blocks: Block[];
  walls: Wall[];
  barrels: Barrel[];
  enemies: Enemy[];
  powerUps: PowerUp[];
  hazards: Hazard[];
}
