// Units are art pixels, seconds and radians, except that timers count ticks. y runs down, so angles turn clockwise.
import type { Point } from '../../../core/maths.ts';
import type { Random } from '../../../core/random.ts';
import type { Settings } from '../../../core/settings.ts';
import type { BarrelKind, Behaviour, Form, Level, Material, PowerUp, Wall, Weapon } from '../level/types.ts';

/** Both are whole numbers. */
export interface Aim {
  /** Tenths of a degree above the horizontal, within `ANGLES`. */
  angle: number;
  /** 0 to `FULL_POWER`. */
  power: number;
}

/** `raise` stands the player up to aim, and `lower` cancels that. An `Aim` fires, once reloaded. */
export type Input = 'raise' | 'lower' | Aim;

export const ANGLES = { min: -450, max: 900 } as const;
export const FULL_POWER = 100;

/** The sandbags, which stand on the ground. `x` is their middle. */
export const BARRIER = { x: 48, width: 12, height: 20, health: 30 } as const;
/** How far above its feet a standing character holds its weapon. */
export const SHOULDER = 24;
/** The height of a character who ducks. */
export const CROUCH = 18;
/** A missile starts this far from the shoulder. */
export const BAZOOKA_LENGTH = 12;

export const WARNING_TICKS = 50;
/** How long the player stays up after firing. */
export const RECOIL_TICKS = 24;
export const RISING_TICKS = 30;
export const RAPID_TICKS = 600;

/** A ragdoll's parts, as offsets from the middle of the upright enemy. Each hangs on the torso at `joint`, a y. */
export const LIMBS = [
  { name: 'torso', x: 0, y: 0, width: 10, height: 12, joint: 0, swing: 0 },
  { name: 'head', x: 0, y: -11, width: 10, height: 10, joint: -6, swing: 0.6 },
  { name: 'arm', x: -4, y: 0, width: 4, height: 10, joint: -4, swing: 2.8 },
  { name: 'arm', x: 4, y: 0, width: 4, height: 10, joint: -4, swing: 2.8 },
  { name: 'leg', x: -3, y: 11, width: 4, height: 10, joint: 6, swing: 1.3 },
  { name: 'leg', x: 3, y: 11, width: 4, height: 10, joint: 6, swing: 1.3 },
] as const;

export const SHARD_SIZE = { width: 6, height: 4 } as const;

/** `x` and `y` are the middle. */
export interface Moving extends Point {
  vx: number;
  vy: number;
}

/** A rigid box. */
export interface Body extends Moving {
  angle: number;
  spin: number;
  width: number;
  height: number;
  awake: boolean;
}

export interface Block extends Body {
  /** Unique in its run. */
  id: number;
  material: Material;
  form: Form;
  /** From 1, whole, down to 0, when it breaks: a long one into two halves, and a short one into dust. */
  health: number;
}

/** It falls once the block `roof` has gone, or has left `roofY`. */
export interface BackWall extends Wall {
  roof: number;
  roofY: number;
}

export interface Barrel extends Body {
  kind: BarrelKind;
  /** Ticks until it goes off, or 0 if it is not lit. */
  fuse: number;
}

/** An enemy on its feet cycles through the first four. `down` is a living ragdoll, which goes on to `rising`. */
export const PHASES = ['hiding', 'peeking', 'warning', 'firing', 'down', 'rising', 'dead'] as const;
export type Phase = (typeof PHASES)[number];

/** While it is a ragdoll, its `x` and `y` follow the torso. */
export interface Enemy extends Body {
  weapon: Weapon;
  behaviour: Behaviour;
  /** 2 is whole, 1 cracked and 0 none. */
  armour: number;
  phase: Phase;
  /** Ticks left of the phase. A corpse is gone at 0. */
  timer: number;
  /** Ticks for which falling rubble cannot hit it again. */
  grace: number;
  /** A ragdoll's recent top speed, to tell how hard it lands. */
  rush: number;
  /** The slope of its weapon: how far it rises for each pixel forward. */
  slope: number;
  /** One for each of `LIMBS` while it is a ragdoll, and otherwise none. */
  limbs: Body[];
}

/** A piece of armour. */
export interface Shard extends Body {
  /** Ticks until it is gone. */
  life: number;
}

export interface Projectile extends Moving {
  /** `heavy` is an explosive round. The weapons are the enemies' shots. */
  kind: 'missile' | 'heavy' | Weapon;
}

export interface Player {
  hearts: number;
  aiming: boolean;
  /** The last shot's. */
  aim: Aim;
  /** Ticks until the next shot, out of `reloadTime`. */
  reload: number;
  reloadTime: number;
  /** Ticks still exposed after firing. */
  recoil: number;
  /** Ticks of safety after a hit. */
  grace: number;
  /** Hits that the barrier can still take. Without it, crouching is no protection. */
  barrier: number;
  /** Explosive rounds left. */
  explosive: number;
  /** Ticks of rapid fire left. */
  rapid: number;
  /** Hits that the shield can still take. */
  shield: number;
}

export const TALLIES = [
  'shots',
  /** Shots whose own blast hit an enemy or lit a barrel. */
  'hits',
  'blocks',
  'barrels',
  'bestChain',
  'crushed',
  'directHits',
  'wounds',
  'powerUps',
  'granted',
] as const;

/** All that can move or break. What is destroyed leaves its list, except that dead enemies stay. */
export interface Entities {
  ground: number[];
  blocks: Block[];
  walls: BackWall[];
  barrels: Barrel[];
  enemies: Enemy[];
  shards: Shard[];
  powerUps: PowerUp[];
  projectiles: Projectile[];
  nextId: number;
}

export interface State extends Entities, Random {
  /** As it was designed. Read its name, theme, par, wind and hazards here. */
  level: Level;
  options: Settings;
  player: Player;
  /** Enemies hold fire until the first aim. */
  alerted: boolean;
  /** Ticks until another enemy may take aim. */
  lull: number;
  /** Barrels so far in the chain reaction under way. */
  chain: number;
  /** Ticks since the battle was won or lost. The run ends a little later, once the rubble has landed. */
  finale: number;
  over: boolean;
  score: number;
  tally: Record<(typeof TALLIES)[number], number>;
}

export const isExposed = ({ aiming, recoil }: Player): boolean => aiming || recoil > 0;

export const isDucking = ({ phase, behaviour }: Enemy): boolean =>
  phase === 'hiding' && behaviour !== 'stand';

export const enemiesLeft = ({ enemies }: Entities): number =>
  enemies.filter(({ phase }) => phase !== 'dead').length;
