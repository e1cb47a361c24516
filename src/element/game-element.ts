import {
  type CSSResult,
  type CSSResultGroup,
  html,
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import type { GameError } from '../core/errors.ts';
import type { Game, GameEvent, Setup } from '../core/game.ts';
import { formatReplay, type Snapshot, snapshotOf } from '../core/formats.ts';
import type { Run } from '../core/run.ts';
import type { Settings } from '../core/settings.ts';
import { addTypefaceTo } from '../render/typeface.ts';
import { assemble } from './assemble.ts';
import type { Status } from './events.ts';
import type { GameParts } from './game-context.ts';
import { focusBoard, isPlain } from './host.ts';
import type { ExpansionLoaders, GameContext, Presentation } from './presentation.ts';
import { addStyles } from './styles/adopt.ts';
import { baseStyles } from './styles/base.ts';

const SETUP_KEYS = ['mode', 'level', 'size', 'seed', 'puzzle'] as const;
/** A change in any of these chooses another save. */
const SAVE_KEYS: readonly unknown[] = [...SETUP_KEYS, 'storage', 'daily', 'timeZone'];

/**
 * The public contract of every game. A game's element adds its definition and its presentation.
 * Escape closes a dialog or pauses. At the pause menu it reaches the page.
 *
 * @fires game-status - The status has changed, or another run is shown.
 * @fires game-score - The score has changed.
 * @fires game-progress - A milestone in a run that goes on.
 * @fires game-end - The run is won or lost.
 * @fires game-settings - The settings in force, for each new run and on each change.
 * @fires game-dialog - A dialog that `closeDialog` can close has opened, or the last one has closed.
 * @fires game-assist - Comes before a hint or an extra power-up, and can delay or refuse it.
 * @fires game-error - Something went wrong; `detail.code` says what.
 * @slot home - A button that leads the top bar.
 * @slot label - A short line at the foot of the game, such as why a run earns nothing.
 * @slot result - Joins the result of a run that the player has played.
 * @slot standing - Joins the streak and the history in a daily's result, as a rank would.
 * @slot next - Follows Share in a daily's result, as a link to another daily would.
 * @slot menu - Joins the pause menu.
 * @slot help - Ends How to play.
 * @slot extra - Joins the question before an extra power-up, as its price would.
 * @slot no-extra - Replaces that question, to say why there is no extra to be had.
 * @slot replay - Replaces the dialogs of a paused or finished replay, for a page with controls of its own.
 * @csspart canvas - The picture.
 * @csspart hud - The bars round the field.
 * @csspart field - Where the board is fitted.
 * @csspart dialog - The menu, the result, the help or the settings panel.
 * @csspart notice - An error message.
 * @cssprop --arcade-accent - The colour of main buttons and choices.
 * @cssprop --arcade-on-accent - Text on the accent.
 * @cssprop --arcade-surface - The background of dialogs.
 * @cssprop --arcade-text - Text in dialogs.
 * @cssprop --arcade-hud-text - Text and icons over the scenery.
 * @cssprop --arcade-scenery - With `theme="plain"`: the colour round a logic game's board.
 * @cssprop --arcade-board - With `theme="plain"`: the colour of its cells.
 * @cssprop --arcade-path - With `theme="plain"`: the colour of its path or arrows.
 * @cssprop --arcade-font - With `theme="plain"`: the font family of all text, digits too.
 * @cssprop --arcade-solved-margin - A margin round a logic game's board while its result shows.
 */
export abstract class GameElement<State, Input, Event extends GameEvent> extends LitElement {
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };
  static override styles: CSSResultGroup = baseStyles;
  static override properties: PropertyDeclarations = {
    mode: {},
    startMode: { attribute: 'start-mode' },
    level: { type: Number },
    size: { type: Number },
    speed: { type: Number },
    shareUrl: { attribute: 'share-url' },
    seed: {},
    puzzle: {},
    daily: {},
    timeZone: { attribute: 'time-zone' },
    storage: {},
    theme: {},
    settings: {},
    muted: { type: Boolean },
    autoplay: { type: Boolean },
    challenge: { type: Boolean },
  };

  /** One of the game's modes. In a logic game, a pack's id is a mode with levels. */
  declare mode?: string;
  /** Without `mode`: where a player who has no progress starts. */
  declare startMode?: string;
  /** From 1, in a mode that has levels. A pack has 150. */
  declare level?: number;
  /** The board's side, in a mode that offers a choice. */
  declare size?: number;
  /** The same seed gives everyone the same game. */
  declare seed?: string;
  /** A board or a custom level, as text. */
  declare puzzle?: string;
  /** Plays a daily and nothing else: that of a date such as `2027-01-31`, or today's if it is empty or true. */
  declare daily?: string | boolean;
  /** Whose midnight turns the daily over, such as `Europe/Madrid`. By default, the player's. */
  declare timeZone?: string;
  /** A name that keeps saves apart. `off` keeps nothing. */
  declare storage?: string;
  /** It overrides the stored theme, and is not saved. `plain` takes the page's colours. */
  declare theme?: 'auto' | 'light' | 'dark' | 'neon' | 'wooden' | 'plain';
  /** An object or its JSON. It overrides stored settings, and is not saved. */
  declare settings?: Settings | string;
  /** Where this game is in a hosted app. With it, a board can be shared as a link. */
  declare shareUrl?: string;
  /** How fast a replay is shown, up to 16. Play itself always runs at 1. */
  declare speed?: number;
  /** Silences it, whatever is stored. */
  declare muted: boolean;
  /** Starts as soon as it is in sight. */
  declare autoplay: boolean;
  /** The run is against somebody else's score: it plays on standard rules, and never says "New best". */
  declare challenge: boolean;

  protected abstract readonly game: Game<State, Input, Event>;
  protected abstract createPresentation(
    context: GameContext<State, Input, Event>,
  ): Presentation<State, Event>;
  protected readonly expansions: ExpansionLoaders = {};

  #built: GameParts | undefined;
  #reflecting = false;

  constructor() {
    super();
    // Vue reads an attribute with no value as `true` only where the property is a boolean already.
    this.muted = this.autoplay = this.challenge = false;
  }

  /** Resolves once the game is playable, and drawn if in sight. Each setup renews it. */
  get ready(): Promise<void> {
    return this.#parts.runs.ready;
  }

  /** Of the current run, or `error` after a fatal one. */
  get status(): Status {
    return this.#parts.runs.status;
  }

  /** Of the current run. */
  get score(): number {
    return this.#parts.runs.current?.score ?? 0;
  }

  /** Whole seconds of play in the current run. */
  get time(): number {
    return this.#parts.runs.current?.seconds ?? 0;
  }

  /** Starts or resumes. After a finished run, it starts the next. */
  start(): void {
    this.#parts.runs.start();
    focusBoard(this);
  }

  /** Pauses a run or a replay. */
  pause(): void {
    this.#parts.runs.pause();
  }

  /** Gives up this run and starts a new one of the same setup. */
  restart(): void {
    this.#parts.runs.restart();
  }

  /** Closes the top dialog, as for a Back button. The pause menu closes by resuming. Returns false if there is none. */
  closeDialog(): boolean {
    return this.#parts.overlay.dialogs?.close() ?? false;
  }

  /** The run as plain JSON. Throws before the first `ready`. */
  snapshot(): Snapshot {
    // Through JSON, so that what a page stores is what it was given.
    return JSON.parse(JSON.stringify(snapshotOf(this.#run))) as Snapshot;
  }

  /** Rejects for a damaged snapshot, and leaves the game as it was. */
  restore(snapshot: Snapshot): Promise<void> {
    return this.#parts.runs.restore(snapshot);
  }

  /** The run's inputs, for `watch`. Throws before the first `ready`. */
  replay(): string {
    return formatReplay(this.#run);
  }

  /** Resolves once the replay has started. Rejects for a damaged one, and leaves the game as it was. */
  watch(replay: string): Promise<void> {
    return this.#parts.runs.watch(replay);
  }

  /** Vue unsets a number or a text by assigning 0 or an empty one, and then removing an attribute that was never there. */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    if (this[name as 'level'] === 0) this[name as 'level'] = undefined;
    if (name === 'daily') this.daily = undefined;
  }

  override requestUpdate(...change: Parameters<LitElement['requestUpdate']>): void {
    super.requestUpdate(...change);
    const [name, before] = change;
    if (!SAVE_KEYS.includes(name) || Object.is(before, this[name as keyof this]) || this.#reflecting) return;
    // Waiting for the update lets attributes that change together apply together.
    this.#built?.runs.load(undefined, this.updateComplete);
  }

  /** @internal */
  adoptedCallback(): void {
    if (this.shadowRoot) addStyles(this.shadowRoot);
    addTypefaceTo(this.ownerDocument);
  }

  protected override createRenderRoot(): ShadowRoot {
    const { shadowRootOptions, elementStyles } = this.constructor as typeof GameElement;
    const root = this.attachShadow(shadowRootOptions);
    addStyles(root, elementStyles as CSSResult[]);
    return root;
  }

  /** The first run waits for the first update, so nothing shows ahead of the page's language and colours. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    const loading = this.hasUpdated ? undefined : this.#parts.appearance.loading;
    return loading ? loading.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { runs, appearance } = this.#parts;
    if (changed.has('theme')) appearance.followTheme();
    if (!['settings', 'theme', 'muted', 'autoplay', 'speed'].some((name) => changed.has(name))) return;
    try {
      runs.preferences.setAttributes(this.settings || {}, isPlain(this) ? undefined : this.theme, this.muted);
    } catch (error) {
      runs.warn(error as GameError);
    }
    runs.applyOptions();
    runs.notify();
  }

  protected override render(): TemplateResult {
    const { overlay, appearance } = this.#parts;
    const { theme, t } = appearance;
    return html`<div
      class="frame"
      data-theme=${theme}
      role="application"
      lang=${t.language}
      dir=${t.direction}
      aria-label=${t(this.game.title)}
      tabindex="0"
    >
      <div class="surface ${this.status === 'playing' ? 'playing' : ''}"></div>
      ${overlay.render()}
    </div>`;
  }

  /** Built on first use, since a subclass's fields are set only after this constructor has run. */
  get #parts(): GameParts {
    if (!this.#built) {
      const createPresentation = (context: GameContext): Presentation =>
        this.createPresentation(context as GameContext<State, Input, Event>);
      const source = { game: this.game, createPresentation, expansions: this.expansions };
      const { runs } = (this.#built = assemble(this, source, this.#askedSetup));
      runs.events.on('show', ({ run, playback }) => playback || this.#reflect(run.setup));
      runs.load(undefined, this.updateComplete);
    }
    return this.#built;
  }

  get #run(): Run {
    const run = this.#parts.runs.current?.run;
    if (!run) throw new Error(`<${this.game.tag}> has no game yet. Await its "ready" first.`);
    return run;
  }

  /** Frameworks pass null or an empty string for "not set", and text for numbers. */
  readonly #askedSetup = (): Partial<Setup> => {
    const given = SETUP_KEYS.filter((key) => (this[key] ?? '') !== '');
    return Object.fromEntries(
      given.map((key) => [key, (key === 'level' || key === 'size' ? Number : String)(this[key])]),
    );
  };

  /** When the player moves on, this updates the properties that the page has set, without loading again. */
  #reflect(setup: Setup): void {
    this.#reflecting = true;
    for (const key of Object.keys(this.#askedSetup()))
      Object.assign(this, { [key]: setup[key as keyof Setup] });
    this.#reflecting = false;
  }
}
