import { linkTo } from '../../../../core/link.ts';
import type { Translate } from '../../../../core/translate.ts';
import { unique } from '../../../../progress/collections.ts';
import { type Day, dayOfSeed, dayOfSetup, latestDay } from '../../../../progress/days.ts';
import { RECORD_FORMAT, type Result, runOf } from '../../../../progress/records.ts';
import { countsAsDaily, dailyRecordOf } from '../../../../progress/stats/daily-record.ts';
import { compareWithEarlier, type Comparison } from '../../../../progress/stats/daily-standing.ts';
import { dailyText } from '../../../../progress/stats/share.ts';
import type { DailyRecord } from '../../../../progress/stats/types.ts';
import { streakOn } from '../../../../progress/streaks.ts';
import { copy } from '../../../copy.ts';
import { type GameHost, isDailyOnly, windowOf } from '../../../host.ts';
import type { ActiveRun } from '../../../run/active-run.ts';
import { readDailies } from '../../../run/daily-history.ts';
import { todayFor } from '../../../run/daily-request.ts';
import { isOnlyOffLeaderboard } from '../../../run/unranked.ts';
import { offerSheet, prefersSheet } from '../../../share-sheet.ts';

interface Parts {
  host: GameHost;
  appearance: { t: Translate };
}

/** The day whose daily a run counts as. With the `daily` attribute, that is so on the page's own board or rules too. */
function dayOf({ host }: Parts, { run, playback }: ActiveRun): Day | undefined {
  if (playback) return undefined;
  if (isDailyOnly(host)) return dayOfSeed(run.setup);
  const day = dayOfSetup(run.game, run.setup);
  const counts = !host.challenge && (run.ranked || isOnlyOffLeaderboard(run));
  return counts && day && day <= latestDay(Date.now()) ? day : undefined;
}

/** The run on show, which storage may have yet to write, or may never. */
function resultOf({ run }: ActiveRun): Result {
  const { data, game, setup, ranked } = run;
  const fields = { game: game.tag, setup, rules: data.rules, ranked, report: run.report() };
  return { format: RECORD_FORMAT, id: `${data.id}/shown`, date: Date.now(), ...fields };
}

/** What a daily's result shows beside the run's own figures. It fills in once storage has been read. */
export class DailyResult {
  readonly today: Day;
  /** This try among the others of its day. */
  record: DailyRecord;
  /** The days on which a daily is done, ascending. Undefined until they are read, and where nothing is stored. */
  days: Day[] | undefined;
  comparison: Comparison | undefined;
  /** What became of the last tap on Share: the text is copied, or it is here to be copied by hand. */
  isCopied = false;
  uncopied: string | undefined;

  /** For a run that is over. Undefined unless it is a daily. */
  static of(parts: Parts, current: ActiveRun): DailyResult | undefined {
    const day = dayOf(parts, current);
    return day ? new DailyResult(parts, current, day) : undefined;
  }

  private constructor(
    private readonly parts: Parts,
    private readonly current: ActiveRun,
    readonly day: Day,
  ) {
    this.today = todayFor(parts.host);
    this.record = dailyRecordOf([resultOf(current)])!;
    void this.#read();
  }

  get streak(): number {
    return streakOn(this.days ?? [], this.today).length;
  }

  async share(): Promise<void> {
    const { host, appearance } = this.parts;
    const text = `${appearance.t(dailyText(this.current.run.game, this.day, this.record, this.streak))}\n${this.#link}`;
    if (prefersSheet() && (await offerSheet({ text }))) return;
    this.isCopied = await copy(text);
    this.uncopied = this.isCopied ? undefined : text;
    host.requestUpdate();
  }

  get #link(): string {
    const { host } = this.parts;
    const address = host.shareUrl || windowOf(host).location.href;
    if (isDailyOnly(host) || !host.shareUrl) return address;
    const setup = Object.entries(this.current.run.setup).map(([key, value]) => [key, String(value)]);
    return linkTo(address, Object.fromEntries(setup));
  }

  async #read(): Promise<void> {
    const { host } = this.parts;
    const shown = resultOf(this.current);
    const { game, setup, report } = shown;
    const counts = isDailyOnly(host) ? () => true : countsAsDaily;
    const stored = await readDailies(this.current.saves, async (history) => ({
      tries: await history.triesAt(game, setup),
      earlier: await history.finishedBefore(game, this.day, counts),
      days: await history.daysOfStreak(this.today, counts),
    }));
    if (!stored) return;
    const others = stored.tries.filter((other) => counts(other) && runOf(other) !== runOf(shown));
    this.record = dailyRecordOf([shown, ...others])!;
    this.days = unique([...stored.days, ...(this.record.done ? [this.day] : [])]).toSorted();
    this.comparison = compareWithEarlier(this.current.run.game, report, stored.earlier);
    host.requestUpdate();
  }
}
