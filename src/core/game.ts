import type { Message } from './catalogue.ts';
import type { Schema } from './schemas.ts';
import type { Settings, SettingsSchema } from './settings.ts';

export const TICKS_PER_SECOND = 60;

export const wholeSeconds = (ticks: number): number => Math.floor(ticks / TICKS_PER_SECOND);

export type Outcome = 'won' | 'lost';

/** Something that the rules announce, for views and sounds to answer. */
export interface GameEvent {
  type: string;
}

/** An achievement inside a run that goes on. It is stored as a result, once a run. */
export interface Milestone {
  type: 'milestone';
  name: string;
  value: number;
}

/** What to play. It also chooses the save. */
export interface Setup {
  mode: string;
  level?: number;
  size?: number;
  seed?: string;
  puzzle?: string;
}

/** Everything that a run's first state follows from. */
export interface Origin {
  setup: Setup;
  /** The setup's seed, or else one drawn for this run. */
  seed: string;
  /** The settings that affect the rules. */
  options: Settings;
  /** Only in a replay of a logic game: the board that was dealt, so that playing it back needs no generator. */
  board?: unknown;
}

/** A run's figures so far. */
export interface Standing {
  score: number;
  /** 0 to 3. */
  stars: number;
  moves: number;
  /** Hints and power-ups used. */
  assists: number;
  /** A value for each of the game's `metrics`. */
  metrics: Record<string, number>;
}

/**
 * A game as a pure, seeded state machine. The state is plain JSON, and is changed in place so that
 * a tick allocates nothing. Each change that moves the score or the outcome emits an event.
 */
export interface Rules<State = unknown, Input = unknown, Event extends GameEvent = GameEvent> {
  /** Raise it whenever the same log could give another state. */
  version: number;
  stateSchema: Schema<State>;
  inputSchema: Schema<Input>;
  create(origin: Origin): State;
  /** In a game whose replays carry their board. */
  board?: { schema: Schema<unknown>; of(state: State): unknown };
  /** Returns false, with the state untouched, for an illegal input. `tick` is the run's clock. */
  apply(state: State, input: Input, emit: (event: Event) => void, tick?: number): boolean;
  /** One 60th of a second. Turn-based games have none. */
  tick?(state: State, emit: (event: Event) => void): void;
  /** Applies a change, in mid-run, of the settings that affect the rules. */
  applyOptions?(state: State, options: Settings, emit: (event: Event) => void): void;
  /** Adds an extra power-up. Returns false if the game has none of that name. */
  grant?(state: State, powerUp: string): boolean;
  /** Forgets what the rules keep beside the state, such as a physics world, as resuming a snapshot does. */
  resume?(state: State): void;
  outcome(state: State): Outcome | undefined;
  standing(state: State): Standing;
  /** Rewrites a state that an earlier `version` stored. Needed only once the state's shape changes. */
  migrate?(state: unknown, version: number): unknown;
}

export interface Mode {
  label: Message;
  summary: Message;
  levelled?: boolean;
  /** Where its levels end, if they do. */
  lastLevel?: number;
  /** Where its levels never end: the one that ends its story. */
  endingLevel?: number;
  /** Some of its hardest levels are open from the start, and winning one opens all before it. */
  skippable?: boolean;
  /**
   * The levelled mode whose kind of board it plays. A pack has levels of its own, while all levelled modes
   * without one play the same levels.
   */
  pack?: string;
  /** In free play: the mode that deals plain boards of the same difficulty. */
  difficulty?: string;
  /** In a race: its score is this less the seconds that it took, so a score is shown as a time. */
  countsDownFrom?: number;
  /** The board comes from the setup's `puzzle`. */
  takesPuzzle?: boolean;
  /** The run's seed deals a board that is worth another try, as it does in every mode with `sizes`. */
  retries?: boolean;
  /** The setup's `size` chooses the board's side. */
  sizes?: { min: number; max: number; default: number };
}

export interface Metric {
  label: Message;
  better: 'higher' | 'lower';
}

/** What a game pays today. A result records what it was paid, so a change here leaves the past as it is. */
export interface Rewards {
  daily: {
    /** What to do, in one sentence. */
    task: Message;
    /** Every clean solve scores the same, so runs are compared by their time. */
    timed?: boolean;
    /** The setup, without its seed, for a day of the week: 0 is Monday. */
    setup(weekday: number): Setup;
  };
  /** What each star pays in a mode that deals anew for every run. */
  coinsPerStar(setup: Setup): number;
  /** The values of the game's milestone that pay, rising. */
  milestones: number[];
}

/** A game without `rules.create`, which an element may run in a worker and so leave out of its bundle. */
export interface Game<State = unknown, Input = unknown, Event extends GameEvent = GameEvent> extends Rewards {
  tag: string;
  title: Message;
  tagline: Message;
  /** The first is the default. */
  modes: Record<string, Mode>;
  /** Where the hub starts a player who is new to the game, if not in its first mode. */
  startMode?: string;
  settings: SettingsSchema;
  metrics: Record<string, Metric>;
  /** What the result calls a run's moves, if not Moves. */
  movesLabel?: Message;
  /** Inputs come many to a second, so they wait for the next regular save, or for a pause. */
  frequentInput?: boolean;
  rules: Omit<Rules<State, Input, Event>, 'create'>;
  /** Names the expansion that a setup plays, if it has rules and a look of its own. */
  expansionOf?(setup: Setup): string | undefined;
  /** The rules of each expansion. A definition has them all, and an element those that it has loaded. */
  expansions?: Record<string, Rules>;
}

/** The part of a game that its element and its manifest share. It needs none of the rules. */
export type GameInfo = Pick<
  Game,
  | 'tag'
  | 'title'
  | 'tagline'
  | 'modes'
  | 'startMode'
  | 'metrics'
  | 'movesLabel'
  | 'expansionOf'
  | keyof Rewards
>;

/** All that it takes to play a game. It has no DOM. */
export interface GameDefinition<
  State = unknown,
  Input = unknown,
  Event extends GameEvent = GameEvent,
> extends Game<State, Input, Event> {
  rules: Rules<State, Input, Event>;
}

/** The rules that a setup plays by. */
export function rulesFor<Played extends Game>(game: Played, setup: Setup): Played['rules'] {
  const expansion = game.expansionOf?.(setup);
  return expansion ? game.expansions![expansion] : game.rules;
}
