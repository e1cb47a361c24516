import { below, fraction, pick, type Random, seeded, shuffle } from '../../../core/random.ts';
import type { BuildSite } from './building-parts.ts';
import { emptyLevel } from './geometry.ts';
import { LAYOUTS } from './layouts.ts';
import { hasClearShot } from './line-of-fire.ts';
import { populate } from './populate.ts';
import {
  BEHAVIOURS,
  type ClassicTheme,
  type Enemy,
  type HazardKind,
  type Level,
  LIMITS,
  POWER_UP_KINDS,
  type Spot,
  THEMES,
  WEAPONS,
} from './types.ts';

/** The epithets are part of stored states. Each has a message in `level-names.ts`. */
export const THEME_DETAILS: Record<
  ClassicTheme,
  { hazards: readonly HazardKind[]; epithets: readonly string[] }
> = {
  meadow: { hazards: ['water', 'water', 'spikes'], epithets: ['Bramble', 'Badger', 'Thistle', 'Nettle'] },
  desert: { hazards: ['spikes'], epithets: ['Scorpion', 'Vulture', 'Mirage', 'Jackal'] },
  snow: { hazards: ['water', 'spikes'], epithets: ['Frostbite', 'Wolf', 'Icicle', 'Sleet'] },
  dusk: { hazards: ['water', 'spikes'], epithets: ['Raven', 'Twilight', 'Owl', 'Lantern'] },
  volcano: { hazards: ['lava'], epithets: ['Cinder', 'Brimstone', 'Ember', 'Dragon'] },
};

const FEWEST_ENEMIES = 4;

/** An enemy for the spot, if any weapon can reach the player from there. */
function enemyAt(level: Level, random: Random, spot: Spot, difficulty: number): Enemy[] {
  const armoured = fraction(random) < 0.3 + 0.4 * difficulty;
  const behaviour = pick(random, ['peek', 'peek', ...BEHAVIOURS] as const);
  return shuffle(random, [...WEAPONS])
    .map((weapon) => ({ ...spot, armoured, weapon, behaviour }))
    .filter((enemy) => hasClearShot(level, enemy))
    .slice(0, 1);
}

/**
 * A fortress that follows from its arguments alone. `difficulty`, from 0 to 1, adds enemies and armour. In a series,
 * `seriesIndex` steps through the layouts and the themes, so that neither comes twice running.
 */
export function fortress(seed: string, difficulty = 0.4, seriesIndex?: number): Level {
  const random = seeded(`fortress ${seed}`);
  const place = seriesIndex ?? below(random, THEMES.length * LAYOUTS.length);
  const theme = THEMES[place % THEMES.length];
  const { nouns, build } = LAYOUTS[(place + 1) % LAYOUTS.length];
  const { hazards, epithets } = THEME_DETAILS[theme];
  const level = { ...emptyLevel(`${pick(random, epithets)} ${pick(random, nouns)}`), theme };
  const site: BuildSite = { level, enemySpots: [], barrelSpots: [] };
  build(site, random, pick(random, hazards));

  const wanted = FEWEST_ENEMIES + below(random, 2) + Math.round(4 * difficulty);
  level.barrels = shuffle(random, site.barrelSpots)
    .slice(0, 3 + below(random, 3))
    .map((spot, index) => ({ ...spot, kind: index % 3 === 0 ? 'tnt' : 'plain' }));
  level.enemies = shuffle(random, site.enemySpots)
    .flatMap((spot) => enemyAt(level, random, spot, difficulty))
    .slice(0, wanted);
  level.powerUps = [
    { kind: pick(random, POWER_UP_KINDS), x: 96 + 8 * below(random, 5), y: 128 + 8 * below(random, 6) },
  ];
  if (below(random, 3) === 0) level.wind = below(random, 2 * LIMITS.wind - 1) - LIMITS.wind + 1;

  const populated = populate(level, { enemies: Math.max(level.enemies.length, wanted - 1) });
  const enemies = populated.enemies.filter((enemy) => hasClearShot(populated, enemy));
  const armoured = enemies.filter((enemy) => enemy.armoured).length;
  return { ...populated, enemies, par: 1 + Math.ceil((enemies.length + armoured) / 2) };
}
