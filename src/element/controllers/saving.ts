import type { ReactiveController } from 'lit';
import type { Milestone } from '../../core/game.ts';
import type { GameHost } from '../host.ts';
import type { RunController } from '../run-controller.ts';
import type { ActiveRun } from '../run/active-run.ts';
import type { VisibilityController } from './visibility.ts';

/** Under a second, with room for the write itself. */
const TICKS_BETWEEN_SAVES = 50;
/** The hub sends this when it has merged in saves from another device. */
const SYNCED = 'pocket-arcade-synced';

/** Saves the current run as it changes, and reloads it when another tab or device has played it further. */
export class SavingController implements ReactiveController {
  #savedTick = 0;

  constructor(
    host: GameHost,
    private readonly runs: RunController,
    visibility: VisibilityController,
  ) {
    const { events } = runs;
    events.on('show', ({ run }) => (this.#savedTick = run.data.tick));
    events.on('toggle', (current) => this.#save(current));
    events.on('abandon', (current) => this.#save(current, [], true));
    events.on('tick', (current) => {
      if (current === runs.current && current.run.data.tick - this.#savedTick >= TICKS_BETWEEN_SAVES)
        this.#save(current);
    });
    events.on('update', (current, { cause, milestones }) => {
      const ended = current.run.outcome !== undefined;
      const canWait = cause === 'time' || runs.status === 'idle' || (runs.live && runs.game.frequentInput);
      if (ended || milestones.length > 0 || !canWait) this.#save(current, milestones, ended);
    });
    let wasInSight = false;
    events.on('change', () => {
      if (visibility.inSight && !wasInSight) void this.#catchUp(false);
      wasInSight = visibility.inSight;
    });
    host.addController(this);
  }

  hostConnected(): void {
    for (const type of ['focus', SYNCED]) addEventListener(type, this.#onReturn);
  }

  hostDisconnected(): void {
    for (const type of ['focus', SYNCED]) removeEventListener(type, this.#onReturn);
  }

  readonly #onReturn = ({ type }: Event): void => void this.#catchUp(type === SYNCED);

  #save({ run, saves, playback }: ActiveRun, milestones: Milestone[] = [], closing = false): void {
    this.#savedTick = run.data.tick;
    if (!playback) void saves.use((store) => store.save(run, milestones, closing));
  }

  /** A run that has moves of its own is never overtaken, so nothing is lost. */
  async #catchUp(evenInPlay: boolean): Promise<void> {
    const { runs } = this;
    const { current } = runs;
    if (!current || current.over || current.playback) return;
    const overtaken = await current.saves.use((saves) => saves.isOvertaken(current.run));
    if (overtaken && current === runs.current && runs.state !== 'loading' && (evenInPlay || !runs.live))
      runs.load(current.run.setup);
  }
}
