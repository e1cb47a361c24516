// All that the home screen needs of the database. It loads after the first paint.
import * as v from 'valibot';
import type { Message } from '../../core/catalogue.ts';
import { formatScoreAsTime } from '../../core/format.ts';
import type { Mode, Setup } from '../../core/game.ts';
import { commonSettings, valueSchema } from '../../core/settings.ts';
import { isExpansion } from '../../core/setup.ts';
import { manifests } from '../../games/index.ts';
import { dailySetup, type Day } from '../../progress/days.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import { modeMessages } from '../../progress/messages/modes.ts';
import { SHARED_SCOPE } from '../../progress/records.ts';
import { DAILY } from '../../progress/stats/statistics.ts';
import { summarise } from '../../progress/stats/summary.ts';
import { emptyTally } from '../../progress/stats/tally.ts';
import type { DailyRecord, Summary } from '../../progress/stats/types.ts';
import { streakOn } from '../../progress/streaks.ts';
import { BackgroundUpgrade } from '../../storage/background-upgrade.ts';
import { databaseNamed } from '../../storage/database.ts';
import { storageCause } from '../../storage/faults.ts';
import { RewardStore } from '../../storage/reward-store.ts';
import { RunHistory } from '../../storage/run-history.ts';
import { Saves } from '../../storage/saves.ts';
import { appMessages } from '../messages/app.ts';
import { homeMessages as m } from '../messages/home.ts';
import { currentStorage } from '../profiles/current.ts';
import { watchDatabases } from '../profiles/databases.ts';
import { erasesUnvisitedSites, keepStorage } from './persistence.ts';

interface StoreUpdate {
  summary?: Summary;
  storageFault?: Message;
  upgrading?: number;
  isUpgradeWaiting?: boolean;
  mayBeErased?: boolean;
}

/** What a game's card says of the player. */
export interface GameProgress {
  resumable: boolean;
  /** The label of the mode played last. */
  mode: Message;
  /** The level or the best score. */
  reached: Message;
  played: boolean;
  /** What its button opens, where that is not the place that the game reopens at. */
  setup?: Setup;
  /** An expansion that a player of the game has yet to try. */
  untried?: string;
}

export interface TodayProgress {
  streak: number;
  /** By tag. */
  dailies: Record<string, { setup: Setup; done: boolean }>;
}

const UNPLAYED: GameProgress = { resumable: false, mode: m.notPlayed, reached: m.new, played: false };

const database = databaseNamed(currentStorage);
const saves = new Saves(currentStorage);

export const rewardStore = new RewardStore(manifests, currentStorage);

/** Calls `update` with each part of the state as it changes. The first call has a summary. */
export function watchProgress(update: (state: StoreUpdate) => void): void {
  watchDatabases();
  const { writes } = database;
  let latest: Summary | undefined;
  let readFault: unknown;
  let hasAsked = false;
  const report = (): void => {
    const fault = readFault ?? writes.fault ?? upgrade.fault;
    update({
      summary: latest ?? summarise(manifests, emptyTally()),
      storageFault: fault ? storageCause(fault) : undefined,
      upgrading: upgrade.share,
      isUpgradeWaiting: !!upgrade.fault,
    });
  };
  const upgrade = new BackgroundUpgrade(database, report);
  rewardStore.watch(
    (summary) => {
      [latest, readFault] = [summary, undefined];
      report();
      // Some browsers put the question to the player, so it waits until there is something to lose.
      if (!hasAsked && summary.earned > 0)
        void keepStorage().then((kept) => update({ mayBeErased: !kept && erasesUnvisitedSites() }));
      hasAsked ||= summary.earned > 0;
      // A tab of version 1 may have added to the old tables.
      void upgrade.run();
    },
    (error) => {
      readFault = error;
      report();
    },
  );
  writes.addEventListener('change', () => (latest || readFault) && report());
}

/** Waits for the writes that have begun, and tries the failed ones again. Resolves to why some are still unsaved. */
export async function finishSaving(): Promise<Message | undefined> {
  const { writes } = database;
  // Reading queues behind every write to these tables.
  await database.transaction('r', database.tables, () => database.saves.count()).catch(() => {});
  await writes.retry();
  return writes.fault ? storageCause(writes.fault) : undefined;
}

/** By tag. Where storage cannot be read, there are none. */
export const readDailies = (day: Day): Promise<Map<string, DailyRecord>> =>
  new RunHistory(currentStorage).dailiesOn(manifests, day).catch(() => new Map());

export async function readToday(summary: Summary, day: Day): Promise<TodayProgress> {
  const records = summary.dailiesDone.has(day) ? await readDailies(day) : undefined;
  const dailies = manifests.map((manifest) => [
    manifest.tag,
    { setup: dailySetup(manifest, day), done: records?.get(manifest.tag)?.done ?? false },
  ]);
  return { streak: streakOn(summary.days, day).length, dailies: Object.fromEntries(dailies) };
}

function bestIn(mode: Mode, score: number): Message {
  const time = formatScoreAsTime(mode, score);
  return time ? m.bestTime({ time }) : m.best({ score });
}

async function untriedExpansion(game: GameManifest): Promise<string | undefined> {
  const modes = Object.keys(game.modes).filter((mode) => isExpansion(game, mode));
  const places = await Promise.all(modes.map((mode) => saves.placeToResume(game, mode)));
  return modes.find((_, index) => !places[index]);
}

/** For a game of which only dailies have been played. */
function dailiesOnly({ tag }: GameManifest, today?: TodayProgress, summary?: Summary): GameProgress {
  const count = summary?.games[tag].modes.find(({ mode }) => mode === DAILY)?.played;
  if (!count) return UNPLAYED;
  const reached = today?.dailies[tag].done ? m.doneToday : m.runs({ count });
  return { resumable: false, mode: modeMessages.daily, reached, played: true };
}

/** Today's daily leads if it was left half done, and no other run of the game has been saved since. */
export async function readProgress(
  game: GameManifest,
  today?: TodayProgress,
  summary?: Summary,
): Promise<GameProgress> {
  const daily = today?.dailies[game.tag];
  const setup = await saves.placeToResume(game);
  const [save, dailySave] = await Promise.all(
    [setup, daily?.setup].map(async (each) => each && saves.lastSave(game.tag, each)),
  );
  const isUnderWay = dailySave && (!daily!.done || dailySave.report?.moves > 0);
  if (isUnderWay && dailySave.order > (save?.order ?? 0))
    return {
      resumable: true,
      mode: modeMessages.daily,
      reached: m.underWay,
      played: true,
      setup: daily!.setup,
    };
  if (!setup) return dailiesOnly(game, today, summary);
  const reached = setup.level
    ? appMessages.level({ level: setup.level })
    : bestIn(game.modes[setup.mode], await saves.best(game.tag, setup));
  return {
    resumable: save !== undefined,
    mode: game.modes[setup.mode].label,
    reached,
    played: true,
    untried: await untriedExpansion(game),
  };
}

export async function readTheme(): Promise<string> {
  const { theme } = await saves.readSettings(SHARED_SCOPE);
  return v.is(valueSchema(commonSettings.theme), theme) ? String(theme) : commonSettings.theme.default;
}

export const writeTheme = (theme: string): Promise<void> =>
  saves.writeSettings({ tag: SHARED_SCOPE, settings: commonSettings }, { theme });
