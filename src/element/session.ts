import { type GameEvent, type Milestone, wholeSeconds } from '../core/game.ts';
import type { Playback } from '../core/replay.ts';
import type { Run } from '../core/run.ts';
import { hasDailySeed } from '../core/setup.ts';
import type { Emit, Status } from './events.ts';
import type { SaveClient } from './save-client.ts';

export interface SessionHost<Event> {
  emit: Emit;
  react: (event: Event) => void;
  /** Something that shows has changed. */
  changed: () => void;
  /** A move or an event has changed the run. */
  played: () => void;
  /** Another second has passed, which changes the HUD and not the picture. */
  ticked: () => void;
}

/** Under a second, with room for the write itself. */
const TICKS_BETWEEN_SAVES = 50;

const isMilestone = (event: GameEvent): event is Milestone => event.type === 'milestone';

/** One run while it is on show: its status, its saves, and what the page hears of it. */
export class Session<State, Input, Event extends GameEvent> {
  status: Exclude<Status, 'error'>;
  score: number;
  /** The best score of this setup before this run came on show. */
  record = 0;
  /** Other saved games of the same setup. */
  rivals: Run<State, Input, Event>[] = [];

  /** The run that this one took the place of before its first move. To the player they are one. */
  replaces: string | undefined;

  #milestones: Milestone[] = [];
  #eventful = false;
  #savedTick: number;

  /** With `playback` the run is being watched: it takes no input, saves nothing and scores nothing. */
  constructor(
    readonly run: Run<State, Input, Event>,
    private readonly host: SessionHost<Event>,
    private readonly keeper: SaveClient,
    readonly playback?: Playback<Input>,
  ) {
    this.status = run.outcome ?? 'idle';
    this.score = run.report().score;
    this.#savedTick = run.data.tick;
    run.listen((event) => {
      this.#eventful = true;
      if (isMilestone(event)) this.#milestones.push(event);
      host.react(event);
    });
  }

  get live(): boolean {
    return this.status === 'playing' || this.status === 'watching';
  }

  /** Nothing more can happen in it. */
  get over(): boolean {
    return this.run.outcome !== undefined || (this.playback?.finished ?? false);
  }

  /** What a run scored before it stopped being ranked stays. */
  get best(): number {
    if (this.playback) return this.record;
    return Math.max(this.record, (this.#setsBest ? this.score : this.run.lastRankedReport?.score) ?? 0);
  }

  get newBest(): boolean {
    return !this.playback && this.#setsBest && this.score > this.record;
  }

  /** A run on custom settings sets none. Nor does one with a bought power-up, unless it is a daily. */
  get #setsBest(): boolean {
    const { ranked, unrankedBy, data } = this.run;
    return ranked || (unrankedBy === 'power-up' && hasDailySeed(data.origin.setup));
  }

  /** Whole seconds of play. */
  get seconds(): number {
    return wholeSeconds(this.run.data.tick);
  }

  start(): void {
    if (this.live || this.over) return;
    this.status = this.playback ? 'watching' : 'playing';
    this.#save();
    this.host.changed();
  }

  pause(): void {
    if (!this.live) return;
    this.status = 'paused';
    this.#save();
    this.host.changed();
  }

  /** Closes a run that the player gives up for a new one. */
  abandon(): void {
    if (!this.over) this.#save(true);
  }

  advance(ticks: number): void {
    const { data } = this.run;
    const { seconds } = this;
    (this.playback ?? this.run).advance(ticks);
    const saveIsDue = data.tick - this.#savedTick >= TICKS_BETWEEN_SAVES;
    if (this.#eventful || this.over) this.#settle(saveIsDue);
    else if (saveIsDue) this.#save();
    if (this.seconds !== seconds) this.host.ticked();
  }

  /** Runs a change that the run may refuse, and saves it at once unless the game is `rapid`. */
  act(change: (run: Run<State, Input, Event>) => boolean): boolean {
    if (this.playback || !change(this.run)) return false;
    this.#settle(this.status !== 'idle' && !(this.live && this.run.game.frequentInput));
    return true;
  }

  // Listeners may call back into the element, so they hear nothing until all is logged and saved.
  #settle(saving: boolean): void {
    const { run, host } = this;
    const report = run.report();
    const { outcome, score } = report;
    const milestones = this.#milestones;
    const scored = score !== this.score;
    this.#eventful = false;
    this.score = score;
    if (this.over) this.status = outcome ?? 'paused';
    if (saving || outcome || milestones.length > 0) this.#save(outcome !== undefined);
    if (!this.playback) {
      if (scored) host.emit('game-score', { score });
      for (const { name, value } of milestones) host.emit('game-progress', { name, value, score });
      if (outcome) host.emit('game-end', { ...report, outcome, ranked: run.ranked });
    }
    host.played();
  }

  #save(closing = false): void {
    const milestones = this.#milestones;
    this.#milestones = [];
    this.#savedTick = this.run.data.tick;
    if (!this.playback) void this.keeper.use((saves) => saves.save(this.run, milestones, closing));
  }
}
