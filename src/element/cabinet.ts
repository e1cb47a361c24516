import type { LitElement } from 'lit';
import type { GamePhase } from '../audio/soundtrack.ts';
import { Speaker } from '../audio/speaker.ts';
import type { GameError } from '../core/errors.ts';
import type { Game, GameEvent, Setup } from '../core/game.ts';
import { sameSettings, type Settings, type Theme } from '../core/settings.ts';
import { Chrome } from './chrome.ts';
import { Deck } from './deck.ts';
import type { Emit } from './events.ts';
import { Input as InputController } from './input.ts';
import { Presence } from './presence.ts';
import type { Presentation, GameContext } from './presentation.ts';
import { Screen } from './screen.ts';
import { tableOf } from './table.ts';

export interface CabinetHost<State, Input, Event extends GameEvent> {
  element: LitElement & {
    autoplay: boolean;
    challenge: boolean;
    storage?: string;
    shareUrl?: string;
    speed?: number;
  };
  game: Game<State, Input, Event>;
  present: (table: GameContext<State, Input, Event>) => Presentation<State, Event>;
  asked: () => Partial<Setup>;
  /** A run of this setup has come on show. */
  follow: (setup: Setup) => void;
}

const TOP_SPEED = 16;

/** Wires deck, screen, speaker, input and chrome together, and keeps them in step. */
export class Cabinet<State, Input, Event extends GameEvent> {
  readonly deck: Deck<State, Input, Event>;
  readonly chrome: Chrome<State, Input, Event>;
  screen: Screen<State, Event> | undefined;

  readonly #presentation: Presentation<State, Event>;
  readonly #presence: Presence;
  readonly #speaker = new Speaker<Event>();
  #frame: HTMLElement | undefined;
  #input: InputController | undefined;
  /** What the page was last told. */
  #told: { status?: string; settings?: Settings } = {};
  #hudIsStale = false;

  constructor(private readonly host: CabinetHost<State, Input, Event>) {
    const { element, game, asked } = host;
    const { emit, react, changed, warn, start, focusBoard } = this;
    const deck = (this.deck = new Deck(
      game,
      {
        emit,
        react,
        changed,
        warn,
        asked,
        isChallenge: () => element.challenge,
        savingChanged: (fault) => this.#savingChanged(fault),
        played: () => {
          if (!presentation.staticHud || !deck.session?.live) changed();
        },
        ticked: () => {
          if (!presentation.staticHud) element.requestUpdate();
        },
        create: (origin) => this.#presentation.create(origin),
        swapped: (state) => this.#swapped(state),
        drawn: () => this.#drawn(),
        fail: (error) => this.#report(error, true),
        offerRivals: () => void this.chrome.open('menu'),
      },
      () => element.storage || undefined,
    ));
    const presentation = (this.#presentation = host.present(tableOf(this)));
    const speaker = this.#speaker;
    this.chrome = new Chrome({
      element,
      game,
      deck,
      presentation,
      speaker,
      start,
      focusBoard,
      animating: () => this.screen?.animating ?? false,
      changed,
      warn,
    });
    this.#presence = new Presence(element, {
      changed,
      left: () => deck.session?.pause(),
      returned: () => void deck.catchUp(),
      synced: () => void deck.catchUp(true),
      gone: () => {
        this.screen?.release();
        speaker.close();
      },
    });
  }

  get theme(): Theme {
    const { theme } = this.deck.preferences.values;
    return theme === 'auto' ? (this.#presence.dark ? 'dark' : 'light') : (theme as Theme);
  }

  /** Takes hold of the rendered frame. */
  mount(frame: HTMLElement): void {
    const { deck, chrome } = this;
    const surface = frame.querySelector<HTMLElement>('.surface')!;
    const screen = new Screen(this.#presentation.view, surface, frame.querySelector('[part=field]')!, {
      advance: (ticks) => this.#advance(ticks),
      drawn: () => {
        if (this.#hudIsStale) this.host.element.requestUpdate();
        this.#hudIsStale = false;
      },
      contextLost: () => deck.pause(),
      fail: (error) => deck.fail(error),
    });
    this.screen = screen;
    this.#frame = frame;
    this.#input = new InputController(frame, surface, this.#presentation.controls, {
      playing: () => deck.status === 'playing',
      toWorld: (event) => screen.toWorld(event),
      retries: () => chrome.dialogs?.offersRetry ?? false,
      start: this.start,
      wake: () => {
        if (deck.status !== 'idle') return false;
        this.start();
        return true;
      },
      back: () => {
        if (deck.status === 'idle' && !chrome.dialogs?.isOpen) return false;
        if (!chrome.dialogs?.back()) deck.pause();
        return true;
      },
    });
    for (const gesture of ['pointerup', 'keydown']) {
      frame.addEventListener(gesture, () => {
        if (deck.status !== 'idle') this.#speaker.wake();
      });
    }
  }

  readonly start = (): void => {
    this.deck.start();
    this.focusBoard();
  };

  readonly focusBoard = (): void => this.#frame?.focus({ preventScroll: true });

  readonly emit: Emit = (name, detail) => {
    const { element, game } = this.host;
    const data = this.deck.session?.run.data;
    const source = { game: game.tag, ...(data && { run: data.id, setup: { ...data.origin.setup } }) };
    const options = { bubbles: true, composed: true, cancelable: name === 'game-assist' };
    return element.dispatchEvent(new CustomEvent(name, { ...options, detail: { ...source, ...detail } }));
  };

  readonly react = (event: Event): void => {
    this.#presentation.view.react(event, this.deck.session!.run.state);
    this.#presentation.react?.(event);
    this.#speaker.play(event);
  };

  readonly warn = (error: GameError): void => {
    this.chrome.notice = error.message;
    this.#report(error, false);
  };

  /** Brings screen, sound, HUD and page up to date with the deck. */
  readonly changed = (): void => {
    const { deck, screen } = this;
    const { element, game } = this.host;
    const { session, status } = deck;
    const { inSight, reducedMotion } = this.#presence;
    const settings = deck.preferences.values;
    const showing = session && inSight && status !== 'error';
    if (showing && status === 'idle' && element.autoplay && !deck.loading) return deck.start();

    if (inSight && !session && deck.loading) screen?.prepare();
    const live = session?.live ?? false;
    const pace = !live ? 'still' : game.rules.tick || session?.playback ? 'ticking' : 'clock';
    const animated = live || (session?.over ?? false);
    const { theme } = this;
    screen?.show(
      showing
        ? { state: session.run.state, pace, live, animated, reducedMotion, theme, settings }
        : undefined,
    );
    if (screen) screen.loop.speed = Math.min(Math.abs((session?.playback && element.speed) || 1), TOP_SPEED);
    screen?.refresh();
    const scene: GamePhase = live ? 'play' : session?.over ? 'over' : 'menu';
    this.#speaker.update(showing && status !== 'idle' ? scene : undefined, settings);
    // In play the HUD waits for the frame. Each pointer event would otherwise render it, and force a layout.
    this.#hudIsStale = Boolean(showing) && live && status === this.#told.status;
    if (!this.#hudIsStale) element.requestUpdate();
    this.#tellPage();
  };

  #tellPage(): void {
    const { status, session, preferences } = this.deck;
    const told = this.#told;
    if (!session && status === 'idle') return;
    if (status !== told.status) {
      told.status = status;
      this.#statusChanged();
      this.emit('game-status', { status });
    }
    if (session && !(told.settings && sameSettings(told.settings, preferences.values))) {
      told.settings = preferences.values;
      this.emit('game-settings', { settings: { ...preferences.values } });
    }
  }

  #statusChanged(): void {
    const { session, status } = this.deck;
    if (session && status !== 'playing') this.#input?.cancel();
    if (session?.live) this.#speaker.wake();
    this.#presentation.countdown?.reset(status === 'playing' && session!.run.data.tick > 0);
    if (status === 'playing') this.#presentation.started?.();
    if (session && status !== 'idle' && status !== 'error') void this.chrome.loadDialogs();
  }

  #swapped(state: State): void {
    this.#told = {};
    this.#presentation.reset?.(state);
    this.#presentation.view.reset(state);
    this.#input?.cancel();
    const { playback, run } = this.deck.session!;
    if (!playback) this.host.follow(run.data.origin.setup);
  }

  async #drawn(): Promise<void> {
    const { element } = this.host;
    await element.updateComplete;
    await this.#presence.known;
    this.changed();
    await element.updateComplete;
    await this.screen?.present();
  }

  #advance(ticks: number): void {
    const { deck } = this;
    try {
      deck.session?.advance(this.#presentation.countdown?.spend(ticks) ?? ticks);
    } catch (error) {
      if (!deck.session?.playback) return void deck.fail(error);
      // A replay that the rules contradict ends there, and the player's own game comes back.
      this.warn(error as GameError);
      deck.load(this.host.asked);
    }
  }

  #savingChanged(fault: GameError | undefined): void {
    this.chrome.showSavingFault(fault);
    if (fault) this.#report(fault, false);
    else this.changed();
  }

  #report({ code, message }: GameError, fatal: boolean): void {
    this.emit('game-error', { code, message, fatal });
    this.changed();
  }
}
