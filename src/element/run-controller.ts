import { createNanoEvents } from 'nanoevents';
import { GameError } from '../core/errors.ts';
import type { Game, GameEvent, Milestone, Setup } from '../core/game.ts';
import type { Run } from '../core/run.ts';
import { sameSettings, type Settings } from '../core/settings.ts';
import { keepsBoard, setupAfter } from '../core/setup.ts';
import type { Status } from './events.ts';
import { elementErrors } from './messages/element.ts';
import type { ActiveRun } from './run/active-run.ts';
import { type MaybePromise, whenReady } from './run/maybe-promise.ts';
import { optionChangeFor } from './run/option-change.ts';
import type { Preferences } from './run/preferences.ts';
import type * as Readers from './run/readers.ts';
import { RunFactory, type RunSource } from './run/run-factory.ts';
import { type RunEvents, type RunState, type RunUpdate, type SettledState, statusOf } from './run/states.ts';

const ignore = (): void => {};
const isMilestone = (event: GameEvent): event is Milestone => event.type === 'milestone';

const asGameError = (error: unknown): GameError =>
  error instanceof GameError
    ? error
    : new GameError('internal', elementErrors.stopped({ diagnosis: String(error) }));

/** Owns an element's current run and its state (`run/states.ts`). It has no DOM: other controllers watch `events`. */
export class RunController {
  readonly events = createNanoEvents<RunEvents>();
  readonly game: Game;
  readonly preferences: Preferences;
  /** Settles when the run that was last asked for is drawn, or has failed. */
  ready: Promise<void> = Promise.resolve();

  readonly #factory: RunFactory;
  #state: RunState = { name: 'loading', startsWhenLoaded: false };
  /** Aborted by the next load. */
  #load = new AbortController();
  /** The parsing of a snapshot or a replay, during which play goes on. Aborted by the page's next request. */
  #parse = new AbortController();
  /** What the rules have announced since the last `update`. */
  #pendingEvents: GameEvent[] = [];
  #reported: { status?: Status; settings?: Settings } = {};

  constructor(private readonly source: RunSource) {
    this.#factory = new RunFactory(source);
    this.game = source.game;
    this.preferences = this.#factory.preferences;
  }

  get state(): RunState['name'] {
    return this.#state.name;
  }

  get current(): ActiveRun | undefined {
    return this.#shown?.current;
  }

  get status(): Status {
    return statusOf(this.#shown);
  }

  get failure(): GameError | undefined {
    return this.#shown?.name === 'failed' ? this.#shown.error : undefined;
  }

  get live(): boolean {
    return this.state === 'playing' || this.state === 'watching';
  }

  /** Loads the run that a setup chooses: by default the attributes', as they are once `settled` resolves. */
  load(setup?: Partial<Setup>, settled?: Promise<unknown>): void {
    this.#parse.abort();
    void this.#replace(async () => {
      await settled;
      const next = await this.#factory.openRequested(setup, (error) => this.warn(error));
      if (next.otherSaves.length > 0) void this.ready.then(() => this.events.emit('otherSaves'), ignore);
      return next;
    });
  }

  play(setup?: Partial<Setup>): void {
    this.load(setup);
    this.start();
  }

  /** After a finished run it plays the next level or the same again; after a replay, the player's own game. */
  start(): void {
    if (this.#state.name === 'over') {
      const { run, playback } = this.#state.current;
      return this.play(playback ? undefined : setupAfter(this.game, run.setup, run.outcome));
    }
    if (!this.live) this.applyOptions();
    const state = this.#state;
    if (state.name === 'loading') state.startsWhenLoaded = true;
    if (state.name === 'idle' || state.name === 'paused')
      this.#toggle(state.current.playback ? 'watching' : 'playing', state.current);
  }

  pause(): void {
    if (this.#state.name === 'loading') this.#state.startsWhenLoaded = false;
    if (this.live) this.#toggle('paused', this.current!);
  }

  /** Gives up the current run for a new one of the same setup. A replay starts over. */
  restart(newBoard = false): void {
    if (this.#state.name === 'loading') return void this.ready.then(() => this.restart(), ignore);
    if (this.#state.name === 'failed') return;
    const { current } = this.#state;
    const { playback, run } = current;
    if (playback) return void this.#replace(() => this.#factory.watch(playback), true);
    this.pause();
    if (!current.over) this.events.emit('abandon', current);
    const seed = keepsBoard(this.game, run.setup) && !newBoard ? run.data.origin.seed : undefined;
    void this.#replace(() => this.#factory.begin(run.setup, seed), true);
  }

  switchTo(otherSave: Run): void {
    const { run, otherSaves: before, previousBest } = this.current!;
    const otherSaves = [run, ...before.filter((other) => other !== otherSave)];
    void this.#replace(
      () => Object.assign(this.#factory.resume(otherSave), { otherSaves, previousBest }),
      true,
    );
  }

  async restore(snapshot: unknown): Promise<void> {
    const run = await this.#read(({ readSnapshot }) => readSnapshot(this.source, snapshot));
    if (run) await this.#replace(() => this.#factory.resume(run), this.state === 'playing');
  }

  async watch(text: string): Promise<void> {
    const playable = await this.#read(({ readReplay }) => readReplay(this.source, text));
    if (playable) await this.#replace(() => this.#factory.watch(playable), true);
  }

  /** Applies a move, a power-up or new options. Returns false if the rules refuse it. */
  apply(change: (run: Run) => boolean): boolean {
    const { current } = this;
    if (!current || current.playback || !change(current.run)) return false;
    this.#update(current, 'input');
    return true;
  }

  advance(ticks: number): void {
    const { current } = this;
    if (!current || !this.live) return;
    try {
      (current.playback ?? current.run).advance(ticks);
      if (this.#pendingEvents.length > 0 || current.over) this.#update(current, 'time');
      this.events.emit('tick', current);
    } catch (error) {
      if (!current.playback) return this.fail(error);
      // A replay that the rules contradict ends there, and the player's own game comes back.
      this.warn(asGameError(error));
      this.load();
    }
  }

  changeSettings(changes: Settings): void {
    this.preferences.choose(changes);
    void this.source.saves().use((saves) => saves.writeSettings(this.game, changes));
    this.applyOptions();
    this.notify();
  }

  /** Hands the rules the settings that affect them. */
  applyOptions(): void {
    const { state, current } = this;
    if (!current || current.playback || current.over || state === 'loading') return;
    const { options } = this.preferences;
    const change = optionChangeFor(current.run, state === 'idle', options);
    if (change === 'log') this.apply((run) => run.applyOptions(options));
    if (change === 'restart') this.events.emit('abandon', current);
    if (change === 'restart' || change === 'redeal')
      void this.#replace(() => this.#factory.beginInPlaceOf(current.run), state === 'playing');
  }

  /** Reports an error that play survives. */
  warn(error: GameError): void {
    this.events.emit('error', error, false);
    this.notify();
  }

  /** Stops the game with a message, until another run is loaded. */
  fail(cause: unknown): void {
    this.pause();
    const error = asGameError(cause);
    this.#shown = { name: 'failed', error, current: this.current };
    this.events.emit('error', error, true);
    this.notify();
  }

  /** Has every watcher look again. Watchers call it too, when the element's surroundings change. */
  notify(): void {
    this.events.emit('change');
    const reported = this.#reported;
    if (this.#shown && this.status !== reported.status)
      this.events.emit('status', (reported.status = this.status));
    if (!this.current || (reported.settings && sameSettings(reported.settings, this.preferences.values)))
      return;
    reported.settings = this.preferences.values;
    this.events.emit('settings');
  }

  get #shown(): SettledState | undefined {
    return this.#state.name === 'loading' ? this.#state.previous : this.#state;
  }

  set #shown(state: SettledState) {
    if (this.#state.name === 'loading') this.#state.previous = state;
    else this.#state = state;
  }

  #toggle(name: 'playing' | 'watching' | 'paused', current: ActiveRun): void {
    this.#state = { name, current };
    this.events.emit('toggle', current);
    this.notify();
  }

  #update(current: ActiveRun, cause: RunUpdate['cause']): void {
    const milestones = this.#pendingEvents.splice(0).filter(isMilestone);
    const before = current.score;
    current.score = current.run.report().score;
    if (current.over) this.#shown = { name: 'over', current };
    this.events.emit('update', current, { cause, milestones, scored: current.score !== before });
    if (!this.live) this.notify();
  }

  /** Data that is refused leaves the current run as it was. Undefined if the page has since asked for another. */
  async #read<T>(parse: (readers: typeof Readers) => Promise<T>): Promise<T | undefined> {
    this.#parse.abort();
    const { signal } = (this.#parse = new AbortController());
    try {
      const readers = await import('./run/readers.ts').catch(() => {
        throw new GameError('load-failed', elementErrors.partNotLoaded);
      });
      const data = await parse(readers);
      return signal.aborted ? undefined : data;
    } catch (error) {
      this.warn(asGameError(error));
      throw error;
    }
  }

  #replace(make: () => MaybePromise<ActiveRun>, startsWhenLoaded = false): Promise<void> {
    this.pause();
    this.#load.abort();
    const { signal } = (this.#load = new AbortController());
    this.#state = { name: 'loading', previous: this.#shown, startsWhenLoaded };
    const ready = (async () => {
      try {
        await whenReady(make(), (next) =>
          whenReady(this.source.prepare?.(next.run), () => signal.aborted || this.#show(next)),
        );
        await this.#factory.readSettings();
        if (!signal.aborted) await this.source.drawn();
      } catch (error) {
        if (!signal.aborted) {
          this.#state = { name: 'failed', error: asGameError(error) };
          this.fail(error);
        }
      }
      // Whoever waits for a cancelled load gets the one that took its place.
      if (signal.aborted) return this.ready;
      if (this.failure) throw this.failure;
    })();
    // The failure is also an event and a message, so a page need not await `ready`.
    ready.catch(ignore);
    if (!signal.aborted) this.ready = ready;
    return ready;
  }

  #show(next: ActiveRun): void {
    const starts = this.#state.name === 'loading' && this.#state.startsWhenLoaded;
    const { current: before, status } = this;
    const { run } = next;
    if (before && !before.playback && JSON.stringify(before.run.setup) === JSON.stringify(run.setup))
      next.previousBest = Math.max(next.previousBest, before.best);
    const scope = this.#factory.scopeOf(run.setup);
    this.preferences.scope = scope !== 'standard' && run.ranked && run.report().moves > 0 ? 'resumed' : scope;
    run.listen((event) => {
      this.#pendingEvents.push(event);
      this.events.emit('gameEvent', event, next);
    });
    this.#state = {
      name: next.over ? 'over' : next.isReplacement && status === 'paused' ? 'paused' : 'idle',
      current: next,
    };
    this.#reported = {};
    this.#pendingEvents = [];
    this.events.emit('show', next);
    if (starts && !next.over) this.start();
    this.notify();
  }
}
