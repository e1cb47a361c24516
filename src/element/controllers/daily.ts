// Loads only for an element with the `daily` attribute.
import type { GameError } from '../../core/errors.ts';
import type { Setup } from '../../core/game.ts';
import type { GameHost } from '../host.ts';
import type { RunController } from '../run-controller.ts';
import type { ActiveRun } from '../run/active-run.ts';
import { readDailies } from '../run/daily-history.ts';
import { dailySetupFor, followsToday } from '../run/daily-request.ts';
import type { DailyOpener, RunFactory } from '../run/run-factory.ts';
import { CurrentDay } from './current-day.ts';

const hasMoves = ({ run }: ActiveRun): boolean => run.report().moves > 0;

/** Opens the daily that the attributes name, as the player left it, and the next one at midnight. */
export class DailyController implements DailyOpener {
  #today: CurrentDay | undefined;

  constructor(
    private readonly host: GameHost,
    private readonly runs: RunController,
  ) {}

  /** A try that is under way, or else the one that finished it, or else a new one. */
  async open(
    factory: RunFactory,
    asked: Partial<Setup>,
    warn: (error: GameError) => void,
  ): Promise<ActiveRun> {
    const setup = dailySetupFor(this.runs.game, this.host, asked);
    this.#watchForMidnight();
    const opened = await factory.open(setup, warn);
    if (hasMoves(opened)) return opened;
    const { game, setup: whole } = opened.run;
    const result = await readDailies(opened.saves, (history) => history.finishedAt(game.tag, whole));
    if (!result) return opened;
    // A run of other rules cannot be played back. Its result still counts.
    const finished = await import('../run/finished-run.ts')
      .then(({ finishedRun }) => finishedRun(factory, game, result))
      .catch(() => opened);
    return Object.assign(finished, { previousBest: opened.previousBest });
  }

  #watchForMidnight(): void {
    const { host } = this;
    if (this.#today) {
      this.#today.hostDisconnected();
      host.removeController(this.#today);
    }
    this.#today = new CurrentDay(host, () => this.#turnOver(), host.timeZone);
  }

  /** A try that has begun is never taken away. Its menu and its result offer the new day's. */
  #turnOver(): void {
    const { host, runs } = this;
    if (!followsToday(host)) return;
    if (runs.live || (runs.state === 'paused' && hasMoves(runs.current!))) host.requestUpdate();
    else runs.load();
  }
}
