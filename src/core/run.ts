import {
  type Game,
  type GameDefinition,
  type GameEvent,
  type Origin,
  type Outcome,
  rulesFor,
  type Setup,
  type Standing,
  wholeSeconds,
} from './game.ts';
import { optionsOf, sameSettings, type Settings } from './settings.ts';

/** One line of a run's log: when, in ticks of play, and what. */
export type LogEntry<Input = unknown> =
  | [tick: number, kind: 'input', input: Input]
  | [tick: number, kind: 'options', options: Settings]
  | [tick: number, kind: 'extra', powerUp: string]
  | [tick: number, kind: 'resume'];

export interface Report extends Standing {
  outcome?: Outcome;
  /** Seconds of play. */
  time: number;
}

/** Why a run is not comparable with others: rule settings, an extra power-up, or a change of rules version. */
export type UnrankedBy = 'settings' | 'power-up' | 'rules';

/** A run as plain data. */
export interface RunData<State = unknown, Input = unknown> {
  id: string;
  origin: Origin;
  /** The rules version that the run began under. Its log replays under no other. */
  rules: number;
  tick: number;
  log: LogEntry<Input>[];
  state: State;
}

/** A game in play. All change goes through here, so the log always reproduces the state. */
export class Run<State = unknown, Input = unknown, Event extends GameEvent = GameEvent> {
  readonly rules: Game<State, Input, Event>['rules'];
  /** Its report from just before the entry that unranked it. Not kept across a save. */
  lastRankedReport: Report | undefined;

  #listener: ((event: GameEvent) => void) | undefined;
  #options: Settings;
  #hasCustomOptions: boolean;
  #hasExtra = false;
  readonly #emit = (event: GameEvent): void => this.#listener?.(event);

  constructor(
    readonly game: Game<State, Input, Event>,
    readonly data: RunData<State, Input>,
    /** It comes from a snapshot, and its log has yet to say so. */
    private resumed = false,
  ) {
    this.rules = rulesFor(game, data.origin.setup);
    this.#options = data.origin.options;
    this.#hasCustomOptions = !sameSettings(this.#options, optionsOf(game.settings));
    for (const entry of data.log) this.#track(entry);
  }

  static begin<State, Input, Event extends GameEvent>(
    game: GameDefinition<State, Input, Event>,
    id: string,
    origin: Origin,
  ): Run<State, Input, Event> {
    return Run.from(game, id, origin, rulesFor(game, origin.setup).create(origin));
  }

  /** `state` is what `rules.create(origin)` gave, wherever it ran. */
  static from<State, Input, Event extends GameEvent>(
    game: Game<State, Input, Event>,
    id: string,
    origin: Origin,
    state: State,
  ): Run<State, Input, Event> {
    const { version } = rulesFor(game, origin.setup);
    return new Run(game, { id, origin, rules: version, tick: 0, log: [], state });
  }

  get state(): State {
    return this.data.state;
  }

  get setup(): Setup {
    return this.data.origin.setup;
  }

  get outcome(): Outcome | undefined {
    return this.rules.outcome(this.state);
  }

  /** Comparable with other runs: today's rules, standard settings and no extra power-up. */
  get ranked(): boolean {
    return !this.unrankedBy;
  }

  get unrankedBy(): UnrankedBy | undefined {
    if (this.data.rules !== this.rules.version) return 'rules';
    return this.#hasCustomOptions ? 'settings' : this.#hasExtra ? 'power-up' : undefined;
  }

  /** Its settings have been changed since it began. */
  get optionsChanged(): boolean {
    return this.#options !== this.data.origin.options;
  }

  /** `listener` hears each event as the rules emit it. */
  listen(listener: (event: Event) => void): void {
    this.#listener = listener as (event: GameEvent) => void;
  }

  report(): Report {
    const { outcome } = this;
    const time = wholeSeconds(this.data.tick);
    return { ...this.rules.standing(this.state), time, ...(outcome && { outcome }) };
  }

  /** Lets time pass, stopping at the run's end. In a turn-based game only the clock moves. */
  advance(ticks: number): void {
    const { rules } = this;
    if (!rules.tick) {
      if (!this.outcome) this.data.tick += ticks;
      return;
    }
    for (let left = ticks; left > 0 && !this.outcome; left--) {
      this.#markResume();
      this.data.tick++;
      rules.tick(this.state, this.#emit);
    }
  }

  play(input: Input): boolean {
    return this.enter([this.data.tick, 'input', input]);
  }

  applyOptions(options: Settings): boolean {
    return this.enter([this.data.tick, 'options', options]);
  }

  grant(powerUp: string): boolean {
    return this.enter([this.data.tick, 'extra', powerUp]);
  }

  /** Applies and logs an entry, or returns false and does neither. */
  enter(entry: LogEntry<Input>): boolean {
    const unranks = (entry[1] === 'options' || entry[1] === 'extra') && this.ranked;
    const before = unranks ? this.report() : this.lastRankedReport;
    if (this.outcome || !this.#apply(entry)) return false;
    this.lastRankedReport = before;
    this.#markResume();
    this.data.log.push(entry);
    this.#track(entry);
    return true;
  }

  /** Logs that the run was resumed here, so that a replay also drops what the snapshot did not hold. */
  #markResume(): void {
    if (this.resumed && this.rules.resume) this.data.log.push([this.data.tick, 'resume']);
    this.resumed = false;
  }

  #apply([tick, kind, payload]: LogEntry<Input>): boolean {
    const { rules } = this;
    if (kind === 'input') return rules.apply(this.state, payload, this.#emit, tick);
    if (kind === 'extra') return rules.grant?.(this.state, payload) ?? false;
    if (kind === 'resume') {
      rules.resume?.(this.state);
      return !!rules.resume;
    }
    if (!rules.applyOptions || sameSettings(payload, this.#options)) return false;
    rules.applyOptions(this.state, payload, this.#emit);
    return true;
  }

  #track([, kind, payload]: LogEntry<Input>): void {
    if (kind === 'extra') this.#hasExtra = true;
    if (kind !== 'options') return;
    this.#options = payload;
    this.#hasCustomOptions = true;
  }
}
