import { below, fraction, pick, type Random, seeded, shuffle } from '../../../core/random.ts';
import { emptyLevel } from './geometry.ts';
import type { Site } from './masonry.ts';
import { muster } from './muster.ts';
import { PLANS } from './plans.ts';
import { hasOpening } from './openings.ts';
import {
  BEHAVIOURS,
  type Enemy,
  type HazardKind,
  type Level,
  LIMITS,
  POWER_UP_KINDS,
  type Spot,
  type Theme,
  THEMES,
  WEAPONS,
} from './types.ts';

const LANDS: Record<Theme, { hazards: readonly HazardKind[]; epithets: readonly string[] }> = {
  meadow: { hazards: ['water', 'water', 'spikes'], epithets: ['Bramble', 'Badger', 'Thistle', 'Nettle'] },
  desert: { hazards: ['spikes'], epithets: ['Scorpion', 'Vulture', 'Mirage', 'Jackal'] },
  snow: { hazards: ['water', 'spikes'], epithets: ['Frostbite', 'Wolf', 'Icicle', 'Sleet'] },
  dusk: { hazards: ['water', 'spikes'], epithets: ['Raven', 'Twilight', 'Owl', 'Lantern'] },
  volcano: { hazards: ['lava'], epithets: ['Cinder', 'Brimstone', 'Ember', 'Dragon'] },
};

const FEWEST_ENEMIES = 4;

/** A guard for the post, if any weapon can reach the player from there. */
function enlist(level: Level, random: Random, post: Spot, menace: number): Enemy[] {
  const armoured = fraction(random) < 0.3 + 0.4 * menace;
  const behaviour = pick(random, ['peek', 'peek', ...BEHAVIOURS] as const);
  return shuffle(random, [...WEAPONS])
    .map((weapon) => ({ ...post, armoured, weapon, behaviour }))
    .filter((enemy) => hasOpening(level, enemy))
    .slice(0, 1);
}

/**
 * A fortress that follows from its arguments alone. `menace`, from 0 to 1, adds enemies and armour. In a series,
 * `turn` steps through the plans and the landscapes, so that neither comes twice running.
 */
export function fortress(seed: string, menace = 0.4, turn?: number): Level {
  const random = seeded(`fortress ${seed}`);
  const place = turn ?? below(random, THEMES.length * PLANS.length);
  const theme = THEMES[place % THEMES.length];
  const { nouns, build } = PLANS[(place + 1) % PLANS.length];
  const { hazards, epithets } = LANDS[theme];
  const level = { ...emptyLevel(`${pick(random, epithets)} ${pick(random, nouns)}`), theme };
  const site: Site = { level, posts: [], nooks: [] };
  build(site, random, pick(random, hazards));

  const wanted = FEWEST_ENEMIES + below(random, 2) + Math.round(4 * menace);
  level.barrels = shuffle(random, site.nooks)
    .slice(0, 3 + below(random, 3))
    .map((nook, index) => ({ ...nook, kind: index % 3 === 0 ? 'tnt' : 'plain' }));
  level.enemies = shuffle(random, site.posts)
    .flatMap((post) => enlist(level, random, post, menace))
    .slice(0, wanted);
  level.powerUps = [
    { kind: pick(random, POWER_UP_KINDS), x: 96 + 8 * below(random, 5), y: 128 + 8 * below(random, 6) },
  ];
  if (below(random, 3) === 0) level.wind = below(random, 2 * LIMITS.wind - 1) - LIMITS.wind + 1;

  const manned = muster(level, { enemies: Math.max(level.enemies.length, wanted - 1) });
  const enemies = manned.enemies.filter((enemy) => hasOpening(manned, enemy));
  const armoured = enemies.filter((enemy) => enemy.armoured).length;
  return { ...manned, enemies, par: 1 + Math.ceil((enemies.length + armoured) / 2) };
}
