// Reads the `daily` and `time-zone` attributes.
import type { Message } from '../../core/catalogue.ts';
import { GameError } from '../../core/errors.ts';
import type { GameInfo, Setup } from '../../core/game.ts';
import { DAILY_PREFIX } from '../../core/setup.ts';
import { dailySetup, type Day, dayIn, dayOfSeed, isDay } from '../../progress/days.ts';
import { type GameHost, isDailyOnly } from '../host.ts';
import { dailyErrors as m } from '../messages/daily-errors.ts';

type Attributes = Pick<GameHost, 'daily' | 'timeZone'>;

function refuse(reason: Message): never {
  throw new GameError('bad-attribute', reason);
}

/** It names no date. A framework may write a bare attribute as "true". */
export const followsToday = ({ daily }: Attributes): boolean => ['', 'true'].includes(String(daily));

/** Throws for an unknown time zone. */
export function todayFor(host: Attributes): Day {
  const timeZone = isDailyOnly(host) ? host.timeZone : undefined;
  try {
    return dayIn(timeZone, new Date());
  } catch {
    return refuse(m.badTimeZone({ timeZone: String(timeZone) }));
  }
}

/** Midnight has passed while this daily was in play. */
export const isOutdated = (host: Attributes, setup: Setup): boolean =>
  followsToday(host) && dayOfSeed(setup) !== todayFor(host);

/** `asked` is what the other attributes ask for. */
export function dailySetupFor(game: GameInfo, host: Attributes, asked: Partial<Setup>): Partial<Setup> {
  const { puzzle, ...others } = asked;
  const [name] = Object.keys(others);
  if (name) refuse(m.conflict({ name }));
  const today = todayFor(host);
  const day = followsToday(host) ? today : String(host.daily);
  if (!isDay(day)) refuse(m.badDate({ date: day }));
  return puzzle === undefined ? dailySetup(game, day) : { puzzle, seed: DAILY_PREFIX + day };
}
