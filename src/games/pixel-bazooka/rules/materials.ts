export interface MaterialTraits {
  density: number;
  friction: number;
  /** How much it resists a blast's push. */
  mass: number;
  /** The blast damage that it takes to break. */
  strength: number;
  /** The damage that it takes from each unit of a hard landing. */
  brittleness: number;
  points: number;
}

/** Wood gives way to a blast sooner, but takes a fall better. */
export const MATERIAL_TRAITS: Record<string, MaterialTraits> = {
  wood: { density: 0.9, friction: 0.6, mass: 1, strength: 45, brittleness: 0.15, points: 10 },
  stone: { density: 2.4, friction: 0.7, mass: 2, strength: 85, brittleness: 0.6, points: 20 },
};
