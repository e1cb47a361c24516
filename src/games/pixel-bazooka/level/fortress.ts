import { below, fraction, pick, type Random, seeded, shuffle } from '../../../core/random.ts';
import { emptyLevel } from './geometry.ts';
import type { Site } from './masonry.ts';
import { muster } from './muster.ts';
import { PLANS } from './plans.ts';
import { seesPlayer } from './spots.ts';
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

const enlist = (random: Random, post: Spot, menace: number): Enemy => ({
  ...post,
  armoured: fraction(random) < 0.3 + 0.4 * menace,
  weapon: pick(random, WEAPONS),
  behaviour: pick(random, ['peek', 'peek', ...BEHAVIOURS] as const),
});

/** A fortress that follows from the seed alone. `menace`, from 0 to 1, adds enemies and armour. */
export function fortress(seed: string, menace = 0.4): Level {
  const random = seeded(`fortress ${seed}`);
  const theme = pick(random, THEMES);
  const { nouns, build } = pick(random, PLANS);
  const { hazards, epithets } = LANDS[theme];
  const level = { ...emptyLevel(`${pick(random, epithets)} ${pick(random, nouns)}`), theme };
  const site: Site = { level, posts: [], nooks: [] };
  build(site, random, pick(random, hazards));

  const wanted = FEWEST_ENEMIES + below(random, 2) + Math.round(4 * menace);
  level.enemies = shuffle(random, site.posts)
    .filter((post) => seesPlayer(level, post))
    .slice(0, wanted)
    .map((post) => enlist(random, post, menace));
  level.barrels = shuffle(random, site.nooks)
    .slice(0, 3 + below(random, 3))
    .map((nook, index) => ({ ...nook, kind: index % 3 === 0 ? 'tnt' : 'plain' }));
  level.powerUps = [
    { kind: pick(random, POWER_UP_KINDS), x: 96 + 8 * below(random, 5), y: 128 + 8 * below(random, 6) },
  ];
  if (below(random, 3) === 0) level.wind = below(random, 2 * LIMITS.wind - 1) - LIMITS.wind + 1;

  const manned = muster(level, { enemies: Math.max(level.enemies.length, wanted - 1) });
  const armoured = manned.enemies.filter((enemy) => enemy.armoured).length;
  return { ...manned, par: 1 + Math.ceil((manned.enemies.length + armoured) / 2) };
}
