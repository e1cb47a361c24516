// What the rules announce.
import type { Point } from '../../../core/maths.ts';
import type { BarrelKind, HazardKind, Material, PowerUpKind, Weapon } from '../level/types.ts';

export type BlastKind = 'missile' | 'heavy' | BarrelKind;
export type Cause = 'blast' | 'direct' | 'crush' | 'fall' | 'lost' | 'fire' | HazardKind;
/** What a projectile can end on. */
export type Surface =
  'ground' | Material | 'barrel' | 'enemy' | 'barrier' | 'player' | HazardKind | 'nothing';

type At<Type extends string, Detail = unknown> = { type: Type } & Point & Detail;

export type BazookaEvent =
  | { type: 'raise' | 'lower' | 'reloaded' | 'alert' | 'cleared' | 'defeated' | 'tuned' }
  /** Only the controls cue this: a shot was let go too early in the reload. */
  | { type: 'not-loaded' }
  | { type: 'end'; won: boolean; bonus: number }
  | At<'fire', { heavy: boolean; power: number }>
  /** `chain` counts the barrels so far, and is 0 for a missile. */
  | At<'blast', { kind: BlastKind; radius: number; chain: number; points: number }>
  | At<'crater', { radius: number }>
  | At<'fuse', { kind: BarrelKind }>
  | At<'crack', { material: Material }>
  | At<'crumble', { material: Material; width: number; height: number; angle: number; points: number }>
  /** A back wall comes down. */
  | At<'collapse', { material: Material; width: number; height: number }>
  /** Something lands. `force` is 0 to 1. */
  | At<'thud', { material: Material | 'barrel' | 'body'; force: number }>
  | At<'splash', { kind: HazardKind }>
  | At<'armour-crack' | 'armour-shatter' | 'get-up'>
  | At<'kill', { cause: Cause; points: number; left: number }>
  | At<'warn' | 'shoot', { weapon: Weapon }>
  /** An enemy's shot ends. */
  | At<'ricochet', { weapon: Weapon; surface: Surface }>
  | At<'hurt' | 'shielded' | 'barrier-hit' | 'barrier-broken'>
  | At<'power-up', { kind: PowerUpKind }>;

export type Emit = (event: BazookaEvent) => void;
