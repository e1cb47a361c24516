// Fortresses without end. The landscape, the lie of the land and the main structure each go round a list.
// The lists' lengths share no factor, so neighbours differ in all three, and no trio returns for 990 fortresses.
import { below, fraction, pick, type Random, seeded, shuffle } from '../../../../core/random.ts';
import { addHazard, type Floor, shapeGround } from '../../level/building-parts.ts';
import { THEME_DETAILS } from '../../level/fortress.ts';
import {
  BEHAVIOURS,
  type ClassicTheme,
  type Enemy,
  type HazardKind,
  POWER_UP_KINDS,
  type Theme,
  WEAPONS,
} from '../../level/types.ts';
import { armed } from './garrison.ts';
import { addBoss, at, board, type Site } from './parts.ts';
import { type Structure, STRUCTURES } from './structures.ts';
import { type BossKind, emptyFrontier, type FrontierLevel, MISSILE_KINDS } from './types.ts';

/** Each landscape, and the classic one that lends it its hazards and names. */
const THEMES: [Theme, ClassicTheme][] = [
  ['canyon', 'desert'],
  ['dusk', 'dusk'],
  ['glacier', 'snow'],
  ['desert', 'desert'],
  ['jungle', 'meadow'],
  ['snow', 'snow'],
  ['foundry', 'volcano'],
  ['meadow', 'meadow'],
  ['volcano', 'volcano'],
];

/** The row of the player, then of each of three plots. `pits` fills the gaps between the plots with a hazard. */
const TERRAINS: { rows: number[]; pits?: boolean }[] = [
  { rows: [35, 35, 30, 25] }, // Stairs
  { rows: [23, 36, 36, 28] }, // A valley
  { rows: [34, 34, 33, 32], pits: true }, // Islands
  { rows: [20, 31, 35, 37] }, // An overlook
  { rows: [37, 37, 36, 22] }, // A cliff
  { rows: [27, 30, 25, 28], pits: true }, // Mesas
  { rows: [30, 37, 28, 35] }, // A ridge
  { rows: [22, 35, 34, 23], pits: true }, // A gorge
  { rows: [28, 37, 37, 37] }, // A basin
  { rows: [36, 34, 24, 33], pits: true }, // A peak
];

const BOSS_EVERY = 12;
/** Fortresses reach their full strength over this many. */
const RAMP = 36;
const COLUMNS = { first: 11, last: 39 };
const LEAST_GAP = 2;
const NARROWEST = Math.min(...STRUCTURES.map(({ width }) => width));
const PIT_ROW = 39;
/** Nothing is built above this row, where the HUD may lie. */
const TOP_ROW = 7;
const ROWS_PER_STOREY = 6;

const mainOf = (number: number): Structure => STRUCTURES[number % STRUCTURES.length];

/** Two that fit beside the main one. Those that have gone longest unseen come first, so the fortresses since the last boss are dealt too. */
function companionsOf(number: number): Structure[] {
  const first = number - (number % BOSS_EVERY) + 1;
  let waiting = shuffle(seeded(`structures ${first}`), [...STRUCTURES]);
  let companions: Structure[] = [];
  for (let each = first; each <= number; each++) {
    const [main, next] = [mainOf(each), mainOf(each + 1)];
    const room = COLUMNS.last - COLUMNS.first - 3 * LEAST_GAP - main.width;
    const others = [...waiting.filter((other) => other !== main && other !== next), next];
    const one = others.find(({ width }) => width + NARROWEST <= room)!;
    companions = [one, others.find((other) => other !== one && other.width + one.width <= room)!];
    const shown = [...companions, main];
    waiting = [...waiting.filter((other) => !shown.includes(other)), ...shown];
  }
  return companions;
}

/** Levels a plot of each width, and returns them. */
function layOut(site: Site, widths: number[], rows: number[], hazard: HazardKind | undefined): Floor[] {
  const spare = COLUMNS.last - COLUMNS.first - widths.reduce((sum, width) => sum + width);
  const corners: [number, number][] = [[9, rows[0]]];
  let x = COLUMNS.first;
  const plots = widths.map((width, index) => {
    const [edge, before] = corners.at(-1)!;
    const row = rows[index + 1];
    x += index
      ? Math.floor(spare / widths.length)
      : spare - (widths.length - 1) * Math.floor(spare / widths.length);
    if (hazard) {
      corners.push([edge + 0.5, PIT_ROW], [x - 0.5, PIT_ROW]);
      addHazard(
        site,
        hazard,
        at(edge, x - edge, hazard === 'spikes' ? PIT_ROW - 1 : Math.max(before, row) + 2),
      );
    }
    corners.push([x, row], [x + width, row]);
    x += width;
    return at(x - width, width, row);
  });
  shapeGround(site, corners);
  return plots;
}

function buildFortress(site: Site, random: Random, number: number, hazard: HazardKind): Structure[] {
  const { rows, pits } = TERRAINS[number % TERRAINS.length];
  const main = mainOf(number);
  const companions = shuffle(random, companionsOf(number));
  const structures = companions.toSpliced(1 + below(random, 2), 0, main);
  const plots = layOut(
    site,
    structures.map(({ width }) => width),
    rows,
    pits ? hazard : undefined,
  );
  plots.forEach((plot, index) => {
    const most = Math.min(2 + index, Math.floor((plot.row - TOP_ROW) / ROWS_PER_STOREY));
    structures[index].build(site, plot, random, Math.max(2, most));
  });
  return [main, ...companions];
}

/** The juggernaut has a yard to drive in. The airship flies over two low structures. */
function buildArena(site: Site, random: Random, boss: BossKind, hazard: HazardKind): Structure[] {
  const [first, second] = shuffle(
    random,
    STRUCTURES.filter(({ noun }) => ['Bunker', 'Battery', 'Towers'].includes(noun)),
  );
  if (boss === 'airship') {
    const plots = layOut(site, [first.width, second.width], [31 + below(random, 4), 36, 36], hazard);
    [first, second].forEach((structure, index) => structure.build(site, plots[index], random, 1));
    addBoss(site, boss, 26, 15);
    return [first, second];
  }
  const row = 27 + below(random, 4);
  shapeGround(site, [
    [9, 26 + below(random, 8)],
    [12, 35],
    [33, 35],
    [33.5, row],
  ]);
  addBoss(site, boss, 22, 35);
  board(site, 32, 35, 9);
  first.build(site, at(34, first.width, row), random, 2);
  return [first];
}

/** Those that can shoot come first. */
function garrison({ level, enemySpots }: Site, random: Random, strength: number): Enemy[] {
  const recruits = shuffle(random, enemySpots).map((spot) => ({
    ...spot,
    armoured: fraction(random) < 0.55 + 0.35 * strength,
    weapon: pick(random, WEAPONS),
    behaviour: pick(random, ['peek', ...BEHAVIOURS] as const),
  }));
  const shooters = recruits.map((recruit) => armed(level, recruit));
  const others = recruits.filter((_, index) => !shooters[index]);
  return [...shooters.filter((enemy) => enemy !== undefined), ...others].slice(
    0,
    6 + Math.round(2 * strength),
  );
}

function parOf({ enemies, bosses, machines, blocks }: FrontierLevel): number {
  const armoured = enemies.filter((enemy) => enemy.armoured).length;
  const generators = machines.filter(({ kind }) => kind === 'generator').length;
  const steel = blocks.some(({ material, form }) => material === 'steel' && form === 'fixed');
  return 2 + Math.ceil((enemies.length + armoured) / 2.5) + generators + Number(steel) + 4 * bosses.length;
}

/** `number` counts from 1, and decides everything. */
export function endlessFortress(number: number): FrontierLevel {
  const random = seeded(`frontier ${number}`);
  const [theme, kin] = THEMES[number % THEMES.length];
  const { hazards, epithets } = THEME_DETAILS[kin];
  const level: FrontierLevel = { ...emptyFrontier(''), theme };
  const site: Site = { level, enemySpots: [], barrelSpots: [] };
  const hazard = pick(random, hazards);
  const structures =
    number % BOSS_EVERY === 0
      ? buildArena(site, random, number % (2 * BOSS_EVERY) ? 'juggernaut' : 'airship', hazard)
      : buildFortress(site, random, number, hazard);

  level.name = `${pick(random, epithets)} ${structures[0].noun}`;
  level.barrels = shuffle(random, site.barrelSpots)
    .slice(0, 1 + below(random, 3))
    .map((spot, index) => ({ ...spot, kind: index ? 'plain' : 'tnt' }));
  level.enemies = garrison(site, random, Math.min(1, number / RAMP));
  // Every fortress has a drill, so that no steel can shut an enemy away for good.
  const needs = [...structures.map(({ weakness }) => weakness), 'drill'];
  level.missiles = MISSILE_KINDS.map((kind) => ({
    kind,
    count: Math.min(2, needs.filter((need) => need === kind).length),
  })).filter(({ count }) => count > 0);
  level.powerUps = [
    {
      kind: pick(random, POWER_UP_KINDS),
      x: 80,
      y: Math.max(128, level.ground[0] - 72 - 8 * below(random, 8)),
    },
  ];
  if (below(random, 3) === 0) level.wind = pick(random, [-2, -1, 1, 2, 3]);
  return { ...level, par: parOf(level) };
}
