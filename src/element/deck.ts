import { GameError } from '../core/errors.ts';
import type { Game, GameEvent, Setup } from '../core/game.ts';
import type { Tape } from '../core/replay.ts';
import type { Run } from '../core/run.ts';
import { optionsOf, sameSettings, type Settings } from '../core/settings.ts';
import { hasDailySeed, setupAfter } from '../core/setup.ts';
import { Director, type DirectorHost, type Soon, whenReady } from './director.ts';
import type { Status } from './events.ts';
import { SaveClient } from './save-client.ts';
import { Preferences, type RuleScope } from './preferences.ts';
import type * as Readers from './readers.ts';
import type { Session } from './session.ts';

export interface DeckHost<State, Event> extends Omit<DirectorHost<State, Event>, 'keeper' | 'options'> {
  /** What the page's attributes ask for. */
  asked: () => Partial<Setup>;
  /** Whether the page has set the game up against somebody else's score. */
  isChallenge: () => boolean;
  /** Progress has stopped being saved, for that reason, or is being saved again. */
  savingChanged: (fault: GameError | undefined) => void;
  /** Another run has come on show. */
  swapped: (state: State) => void;
  /** Resolves once the run on show is drawn, if it is in sight. */
  drawn: () => Promise<void>;
  fail: (error: GameError) => void;
  /** The setup has more than one saved game, and the player should know. */
  offerRivals: () => void;
}

const asGameError = (error: unknown): GameError =>
  error instanceof GameError ? error : new GameError('internal', `The game has stopped. ${String(error)}`);

/** Holds the run on show and swaps it for another, as a tape deck does. It has no DOM. */
export class Deck<State, Input, Event extends GameEvent> {
  session: Session<State, Input, Event> | undefined;
  failure: GameError | undefined;
  ready: Promise<void> = Promise.resolve();
  /** A run is on its way to replace the one on show. */
  loading = false;
  readonly preferences: Preferences;

  readonly #director: Director<State, Input, Event>;
  #keeper: SaveClient | undefined;
  #settingsRead: Promise<void> | undefined;
  #turn = 0;
  /** Counts what the page has asked for: setups, snapshots and replays. The last one wins. */
  #request = 0;
  #startWhenLoaded = false;

  constructor(
    private readonly game: Game<State, Input, Event>,
    private readonly host: DeckHost<State, Event>,
    private readonly storageName: () => string | undefined,
  ) {
    this.preferences = new Preferences(game.settings);
    const options = (setup: Setup): Settings => this.preferences.optionsIn(this.#scopeOf(setup));
    this.#director = new Director(game, { ...host, options, keeper: () => this.keeper });
  }

  get status(): Status {
    return this.failure ? 'error' : (this.session?.status ?? 'idle');
  }

  /** The run on show is unranked only because the page has set its rules, which is no news to the player. */
  get isOnPageRules(): boolean {
    const { run } = this.session!;
    return (
      run.unrankedBy === 'settings' &&
      !run.optionsChanged &&
      sameSettings(run.data.origin.options, this.preferences.optionsIn('standard'))
    );
  }

  get keeper(): SaveClient {
    const name = this.storageName();
    if (this.#keeper && this.#keeper.name === name) return this.#keeper;
    const keeper = (this.#keeper = new SaveClient(name, this.host.savingChanged));
    this.#settingsRead = keeper
      .use((saves) => saves.readSettings(this.game.tag))
      .then((stored) => {
        if (keeper === this.#keeper) this.preferences.setStored(stored ?? {});
      });
    return keeper;
  }

  /** Brings on the run that a setup chooses. `asked` is read only after `settled`. */
  load(asked: () => Partial<Setup>, settled?: Promise<unknown>): void {
    this.#request++;
    void this.#swap(async () => {
      await settled;
      const { keeper } = this;
      await this.#settingsRead;
      const session = await this.#director.find(asked(), keeper);
      if (session.rivals.length > 0) void this.ready.then(this.host.offerRivals, ignore);
      return session;
    });
  }

  start(): void {
    const { session } = this;
    this.#startWhenLoaded = this.loading || !session || session.over;
    if (this.loading || !session || this.failure) return;
    if (session.over) return this.next();
    if (!session.live) this.applyOptions();
    this.session?.start();
  }

  pause(): void {
    this.#startWhenLoaded = false;
    this.session?.pause();
  }

  /** Gives up the run on show for a new one of the same setup. A replay starts over. */
  restart(newBoard = false): void {
    const { session } = this;
    if (this.loading) return void this.ready.then(() => this.restart(), ignore);
    if (!session || this.failure) return;
    if (session.playback) return void this.#watch(session.playback);
    session.pause();
    session.abandon();
    const { setup, seed } = session.run.data.origin;
    // In free play the seed is the board, and a restart is another try at that board.
    void this.#swap(() => this.#director.begin(setup, setup.size && !newBoard ? seed : undefined), true);
  }

  /** After a run comes the next level, or the same again; after a replay, the player's own game. */
  next(): void {
    const { run, playback } = this.session!;
    this.play(playback ? this.host.asked() : setupAfter(run.data.origin.setup, run.outcome));
  }

  play(asked: Partial<Setup>): void {
    this.load(() => asked);
    this.#startWhenLoaded = true;
  }

  switchTo(rival: Run<State, Input, Event>): void {
    const { run, rivals, record } = this.session!;
    const others = [run, ...rivals.filter((other) => other !== rival)];
    void this.#swap(() => Object.assign(this.#director.resume(rival), { rivals: others, record }), true);
  }

  async restore(snapshot: unknown): Promise<void> {
    const run = await this.#admit(({ resumeSnapshot }) => resumeSnapshot(this.game, snapshot));
    if (run) await this.#swap(() => this.#director.resume(run), this.session?.status === 'playing');
  }

  async watch(text: string): Promise<void> {
    const tape = await this.#admit(({ readTape }) => readTape(this.game, text));
    if (tape) await this.#watch(tape);
  }

  /** Takes up what another tab or device has played of this run since. A run with moves of its own stays. */
  async catchUp(evenInPlay = false): Promise<void> {
    const { session } = this;
    if (!session || session.over || session.playback) return;
    const overtaken = await this.keeper.use((saves) => saves.isOvertaken(session.run));
    if (overtaken && session === this.session && (evenInPlay || !session.live))
      this.load(() => session.run.data.origin.setup);
  }

  changeSettings(changes: Settings): void {
    this.preferences.choose(changes);
    void this.keeper.use((saves) => saves.writeSettings(this.game, changes));
    this.applyOptions();
    this.host.changed();
  }

  /**
   * Hands the rules their settings. A run that nobody has touched just begins again with them. So does one with
   * no move yet when they are back to standard, which lets it count again.
   */
  applyOptions(): void {
    const { session } = this;
    const { options } = this.preferences;
    if (!session || session.playback || session.over || this.loading) return;
    const { run, status } = session;
    const { id, origin, tick, log } = run.data;
    const untouched = status === 'idle' && tick === 0 && log.length === 0;
    const unmoved = run.report().moves === 0 && log.every(([, kind]) => kind !== 'extra');
    const countsAgain =
      unmoved && run.unrankedBy === 'settings' && sameSettings(options, optionsOf(this.game.settings));
    if (!untouched && !countsAgain) return void session.act(() => run.applyOptions(options));
    if (untouched && sameSettings(origin.options, options)) return;
    if (!untouched) session.abandon();
    const inItsPlace = (next: Session<State, Input, Event>): Session<State, Input, Event> =>
      Object.assign(next, { replaces: id }, status === 'paused' && { status });
    void this.#swap(
      () => whenReady(this.#director.begin(origin.setup, origin.seed), inItsPlace),
      status === 'playing',
    );
  }

  /** Stops the game with a message, until another setup comes. */
  fail(error: unknown): GameError {
    this.session?.pause();
    this.failure = asGameError(error);
    this.host.fail(this.failure);
    return this.failure;
  }

  #scopeOf(setup: Setup): RuleScope {
    if (this.host.isChallenge() || hasDailySeed(setup) || setup.puzzle !== undefined) return 'standard';
    return setup.seed === undefined ? 'own' : 'seeded';
  }

  #watch(tape: Tape<Input>): Promise<void> {
    return this.#swap(() => this.#director.watch(tape), true);
  }

  /** Outside data that is refused leaves the run on show as it was. Undefined if another was asked for since. */
  async #admit<T>(read: (readers: typeof Readers) => T): Promise<T | undefined> {
    const request = ++this.#request;
    try {
      const readers = await import('./readers.ts').catch(() => {
        throw new GameError('load-failed', 'Part of the game did not load. Check the connection.');
      });
      const data = read(readers);
      return request === this.#request ? data : undefined;
    } catch (error) {
      this.host.warn(asGameError(error));
      throw error;
    }
  }

  #swap(find: () => Soon<Session<State, Input, Event>>, start = false): Promise<void> {
    const turn = ++this.#turn;
    const isLatest = (): boolean => turn === this.#turn;
    this.session?.pause();
    this.#startWhenLoaded = start;
    this.loading = true;
    const swap = async (): Promise<void> => {
      try {
        await whenReady(find(), (session) => isLatest() && this.#show(session));
        await this.#settingsRead;
        if (isLatest()) await this.host.drawn();
      } catch (error) {
        if (isLatest()) {
          this.loading = false;
          this.session = undefined;
          this.fail(error);
        }
      }
      if (!isLatest()) return this.ready;
      if (this.failure) throw this.failure;
    };
    const ready = swap();
    // The failure is also an event and a message, so a page need not await `ready`.
    ready.catch(ignore);
    if (isLatest()) this.ready = ready;
    return ready;
  }

  #show(session: Session<State, Input, Event>): void {
    const before = this.session;
    if (before && !before.playback && sameSetup(before.run, session.run)) {
      session.record = Math.max(session.record, before.best);
    }
    this.session = session;
    const { run } = session;
    const scope = this.#scopeOf(run.data.origin.setup);
    this.preferences.scope = scope !== 'standard' && run.ranked && run.report().moves > 0 ? 'resumed' : scope;
    this.failure = undefined;
    this.loading = false;
    this.host.swapped(session.run.state);
    if (this.#startWhenLoaded && !session.over) this.start();
    this.host.changed();
  }
}

const ignore = (): void => {};

const sameSetup = (a: Run, b: Run): boolean =>
  JSON.stringify(a.data.origin.setup) === JSON.stringify(b.data.origin.setup);
