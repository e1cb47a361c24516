import {
  mdiCakeVariant,
  mdiCalendarCheck,
  mdiCalendarMultipleCheck,
  mdiCompass,
  mdiCreation,
  mdiFire,
  mdiHanger,
  mdiHomeHeart,
  mdiSatelliteUplink,
  mdiSofaSingle,
  mdiTelescope,
  mdiWhiteBalanceSunny,
} from '@mdi/js';
import { sum } from '../collections.ts';
import type { Day } from '../days.ts';
import type { Achievement } from '../game-manifest.ts';
import { achievementMessages as m } from '../messages/achievements.ts';
import type { AchievementProgress, GameSummary, Summary } from './types.ts';

export interface ArcadeProgress extends Pick<Summary, 'missions' | 'looks'> {
  games: GameSummary[];
  stars: number;
  days: Day[];
  dailiesDone: Map<Day, number>;
  bestStreak: number;
}

const starsHeld = ({ stars }: ArcadeProgress): number => stars;
const streak = ({ bestStreak }: ArcadeProgress): number => bestStreak;

const mostDailiesInADay = ({ dailiesDone }: ArcadeProgress): number =>
  [...dailiesDone.values()].reduce((most, done) => Math.max(most, done), 0);

/** These span the games. A goal never rises, so the two of seven games stay at seven when more are added. */
export const ARCADE_ACHIEVEMENTS: Achievement<(arcade: ArcadeProgress) => number>[] = [
  {
    id: 'first-light',
    name: m.firstLight,
    task: m.firstLightTask,
    emblem: mdiWhiteBalanceSunny,
    goal: 1,
    measure: starsHeld,
  },
  {
    id: 'constellation',
    name: m.constellation,
    task: m.constellationTask,
    emblem: mdiCreation,
    goal: 100,
    measure: starsHeld,
  },
  {
    id: 'grand-tour',
    name: m.grandTour,
    task: m.grandTourTask,
    emblem: mdiCompass,
    goal: 7,
    measure: ({ games }) => games.filter(({ stars }) => stars > 0).length,
  },
  { id: 'regular', name: m.regular, task: m.regularTask, emblem: mdiCalendarCheck, goal: 7, measure: streak },
  {
    id: 'part-of-the-furniture',
    name: m.partOfTheFurniture,
    task: m.partOfTheFurnitureTask,
    emblem: mdiSofaSingle,
    goal: 30,
    measure: streak,
  },
  {
    id: 'full-house',
    name: m.fullHouse,
    task: m.fullHouseTask,
    emblem: mdiHomeHeart,
    goal: 7,
    measure: mostDailiesInADay,
  },
  {
    id: 'galaxy',
    name: m.galaxy,
    task: m.galaxyTask,
    emblem: mdiTelescope,
    goal: 3000,
    measure: starsHeld,
  },
  {
    id: 'eternal-flame',
    name: m.eternalFlame,
    task: m.eternalFlameTask,
    emblem: mdiFire,
    goal: 100,
    measure: streak,
  },
  {
    id: 'daily-bread',
    name: m.dailyBread,
    task: m.dailyBreadTask,
    emblem: mdiCalendarMultipleCheck,
    goal: 500,
    measure: ({ dailiesDone }) => sum(dailiesDone.values()),
  },
  {
    id: 'anniversary',
    name: m.anniversary,
    task: m.anniversaryTask,
    emblem: mdiCakeVariant,
    goal: 365,
    measure: ({ days }) => days.length,
  },
  {
    id: 'mission-control',
    name: m.missionControl,
    task: m.missionControlTask,
    emblem: mdiSatelliteUplink,
    goal: 250,
    measure: ({ missions }) => missions.done,
  },
  {
    id: 'collector',
    name: m.collector,
    task: m.collectorTask,
    emblem: mdiHanger,
    goal: 20,
    measure: ({ looks }) => looks.size,
  },
];

export function newlyEarned(
  before: Pick<Summary, 'achievements'>,
  after: typeof before,
): AchievementProgress[] {
  const had = new Set(before.achievements.filter(({ earned }) => earned).map(({ id }) => id));
  return after.achievements.filter(({ id, earned }) => earned && !had.has(id));
}
