import type { GameError } from '../../core/errors.ts';
import type { Game, Origin, Setup } from '../../core/game.ts';
import type { Playable } from '../../core/replay.ts';
import { Run } from '../../core/run.ts';
import { completeSetup, hasDailySeed, isOrdinary } from '../../core/setup.ts';
import { ActiveRun } from './active-run.ts';
import { type MaybePromise, whenReady } from './maybe-promise.ts';
import { Preferences, type RuleScope } from './preferences.ts';
import type { SaveClient } from './save-client.ts';

/** What the page asks for through its attributes. */
export interface RunRequest {
  setup: Partial<Setup>;
  /** For a player with no progress, where the setup names no mode. */
  startMode?: string;
  /** The run is against somebody else's score. */
  challenge: boolean;
}

/** Chooses the run for an element with the `daily` attribute. `asked` is what its other attributes ask for. */
export interface DailyOpener {
  open(factory: RunFactory, asked: Partial<Setup>, warn: (error: GameError) => void): Promise<ActiveRun>;
}

/** All that the runs need from the element. */
export interface RunSource {
  readonly game: Game;
  request(): RunRequest;
  /** Only where the page asks for a daily. */
  loadDaily?(): Promise<DailyOpener> | undefined;
  /** For the storage name that the page has set now. */
  saves(): SaveClient;
  /** Puts the rules of a setup's expansion in `game`. */
  loadRules?(setup: Setup): Promise<void>;
  createState(origin: Origin): MaybePromise<unknown>;
  prepare?(run: Run): Promise<void> | undefined;
  /** Resolves once the current run is drawn, if it is in sight. */
  drawn(): Promise<void>;
}

const randomId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** Makes the runs that an element shows, from a save, a setup or a replay, with the settings that apply. */
export class RunFactory {
  readonly preferences: Preferences;
  #settings: { from: SaveClient; read: Promise<void> } | undefined;

  constructor(private readonly source: RunSource) {
    this.preferences = new Preferences(source.game.settings);
  }

  /** Resolves once `preferences` has the stored settings. They are read once for each storage name. */
  readSettings(): Promise<void> {
    const from = this.source.saves();
    if (this.#settings?.from === from) return this.#settings.read;
    const read = from
      .read((saves) => saves.readSettings(this.source.game.tag))
      .then((stored) => {
        if (this.#settings?.from === from) this.preferences.setStored(stored ?? {});
      });
    this.#settings = { from, read };
    return read;
  }

  scopeOf(setup: Setup): RuleScope {
    const isFixed =
      hasDailySeed(setup) || setup.puzzle !== undefined || this.source.game.expansionOf?.(setup);
    if (isFixed || this.source.request().challenge) return 'standard';
    return setup.seed === undefined ? 'own' : 'seeded';
  }

  /** Opens `setup`, or without one, what the attributes ask for. */
  openRequested(setup: Partial<Setup> | undefined, warn: (error: GameError) => void): Promise<ActiveRun> {
    const asked = setup ?? this.source.request().setup;
    const loading = setup ? undefined : this.source.loadDaily?.();
    return loading?.then((daily) => daily.open(this, asked, warn)) ?? this.open(asked, warn);
  }

  /** The saved run that `asked` chooses, or else a new one. `warn` hears of a save that cannot be read. */
  async open(asked: Partial<Setup>, warn: (error: GameError) => void): Promise<ActiveRun> {
    const { game } = this.source;
    const client = this.source.saves();
    await this.readSettings();
    let setup = completeSetup(game, asked);
    if (isOrdinary(asked) && asked.level === undefined && asked.size === undefined) {
      const place = await client.read((saves) => saves.placeToResume(game, asked.mode && setup.mode));
      setup = completeSetup(game, place ?? { mode: asked.mode ?? this.source.request().startMode });
    }
    await this.source.loadRules?.(setup);
    const [saved, best] = await Promise.all([
      client.read((saves) => saves.openRuns(game, setup)),
      client.read((saves) => saves.best(game.tag, setup)),
    ]);
    if (saved?.faults.length) warn(saved.faults[0]);
    const [run, ...otherSaves] = saved?.runs ?? [];
    return Object.assign(run ? this.resume(run) : await this.begin(setup), {
      otherSaves,
      previousBest: best ?? 0,
    });
  }

  begin(setup: Setup, seed = setup.seed ?? randomId()): MaybePromise<ActiveRun> {
    const options = this.preferences.optionsIn(this.scopeOf(setup));
    return whenReady(this.#create({ setup, seed, options }), (run) => this.resume(run));
  }

  /** The same deal, with the settings as they are now. */
  beginInPlaceOf({ setup, data }: Run): MaybePromise<ActiveRun> {
    return whenReady(this.begin(setup, data.origin.seed), (next) =>
      Object.assign(next, { isReplacement: true }),
    );
  }

  resume(run: Run): ActiveRun {
    return new ActiveRun(run, this.source.saves());
  }

  watch(playable: Playable): MaybePromise<ActiveRun> {
    return whenReady(
      this.#create(playable.replay.origin),
      (run) => new ActiveRun(run, this.source.saves(), playable.playOn(run)),
    );
  }

  /** A replay's board goes into the state, and is not kept twice. */
  #create(withBoard: Origin): MaybePromise<Run> {
    const { board: _board, ...origin } = withBoard;
    return whenReady(this.source.createState(withBoard), (state) =>
      Run.from(this.source.game, randomId(), origin, state),
    );
  }
}
