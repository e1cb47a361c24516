import type { GameError } from '../core/errors.ts';
import type { Game, GameEvent, Origin, Setup } from '../core/game.ts';
import type { Tape } from '../core/replay.ts';
import { Run } from '../core/run.ts';
import type { Settings } from '../core/settings.ts';
import { completeSetup, isOrdinary } from '../core/setup.ts';
import type { SaveClient } from './save-client.ts';
import { Session, type SessionHost } from './session.ts';

export interface DirectorHost<State, Event> extends SessionHost<Event> {
  keeper: () => SaveClient;
  options: (setup: Setup) => Settings;
  create: (origin: Origin) => Soon<State>;
  warn: (error: GameError) => void;
}

/** At once where nothing has to be waited for, so that `restart()` has happened when it returns. */
export type Soon<T> = T | Promise<T>;

export const whenReady = <T, R>(value: Soon<T>, next: (value: T) => R): Soon<R> =>
  value instanceof Promise ? value.then(next) : next(value);

const randomId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** Decides which run comes on show: a saved one, a new one or a replay. */
export class Director<State, Input, Event extends GameEvent> {
  constructor(
    private readonly game: Game<State, Input, Event>,
    private readonly host: DirectorHost<State, Event>,
  ) {}

  /** The saved run that `asked` chooses, or else a new one. */
  async find(asked: Partial<Setup>, keeper: SaveClient): Promise<Session<State, Input, Event>> {
    const { game, host } = this;
    let setup = completeSetup(game, asked);
    if (isOrdinary(asked) && asked.level === undefined && asked.size === undefined) {
      const place = await keeper.use((saves) => saves.placeToResume(game, asked.mode && setup.mode));
      if (place) setup = completeSetup(game, place);
    }
    const [saved, best] = await Promise.all([
      keeper.use((saves) => saves.openRuns(game, setup)),
      keeper.use((saves) => saves.best(game.tag, setup)),
    ]);
    if (saved?.faults.length) host.warn(saved.faults[0]);
    const [run, ...rivals] = saved?.runs ?? [];
    const session = run ? this.resume(run) : await this.begin(setup);
    return Object.assign(session, { rivals, record: best ?? 0 });
  }

  begin(setup: Setup, seed = setup.seed ?? randomId()): Soon<Session<State, Input, Event>> {
    const origin = { setup, seed, options: this.host.options(setup) };
    return whenReady(this.#create(origin), (run) => this.resume(run));
  }

  resume(run: Run<State, Input, Event>): Session<State, Input, Event> {
    return new Session(run, this.host, this.host.keeper());
  }

  watch(tape: Tape<Input>): Soon<Session<State, Input, Event>> {
    return whenReady(
      this.#create(tape.replay.origin),
      (run) => new Session(run, this.host, this.host.keeper(), tape.playOn(run)),
    );
  }

  /** A replay's board goes into the state, and is not kept twice. */
  #create(dealt: Origin): Soon<Run<State, Input, Event>> {
    const { board: _board, ...origin } = dealt;
    return whenReady(this.host.create(dealt), (state) => Run.from(this.game, randomId(), origin, state));
  }
}
