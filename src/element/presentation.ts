import type { CSSResult, SVGTemplateResult, TemplateResult } from 'lit';
import type { Soundtrack } from '../audio/soundtrack.ts';
import type { Message } from '../core/catalogue.ts';
import type { GameError } from '../core/errors.ts';
import type { GameEvent, Origin, Rules, Setup } from '../core/game.ts';
import type { Point } from '../core/maths.ts';
import type { Report } from '../core/run.ts';
import type { Settings } from '../core/settings.ts';
import type { Translate } from '../core/translate.ts';
import type { LookLoaders } from '../render/looks.ts';
import type { View } from '../render/view.ts';
import type { Countdown } from './countdown.ts';
import type { ModeMap } from './dialogs/map/types.ts';
import type { Details } from './events.ts';
import type { SaveClient } from './run/save-client.ts';

/** What the element offers to a game's controls and HUD. */
export interface GameContext<State = unknown, Input = unknown, Event = GameEvent> {
  readonly state: State;
  readonly setup: Setup;
  readonly settings: Settings;
  /** Words a message in the element's language. */
  readonly t: Translate;
  /** The device has a touch screen and no mouse. Name no keys then. */
  readonly touchOnly: boolean;
  /** False while idle, paused, watching or finished. */
  readonly playing: boolean;
  /** Makes a move. Returns false if the rules refuse it or the game is not in play. */
  play(input: Input): boolean;
  /** Asks the page through `game-assist` whether a hint may be given, or a check that counts as one. */
  requestHint(name: 'hint' | 'check'): Promise<boolean>;
  /** Tells the page of a hint, through `game-hint`. */
  emitHint(hint: Omit<Details['game-hint'], 'sentence'> & { sentence: Message }): void;
  /** Opens the menu at the choice of level. */
  chooseLevel(): void;
  /** Starts again, asking first if that loses anything. */
  restart(): void;
  /** Shows an error that play survives. */
  warn(error: GameError): void;
  /** Asks the player, then the page, for an extra power-up, and grants it if both agree. */
  requestExtra(powerUp: string, label: Message): Promise<boolean>;
  /** Passes an event that the rules do not emit, such as a selection, to view and sound. */
  cue(event: Event): void;
  /** Tells a screen reader. */
  announce(message: Message): void;
  /** Vibrates where the device can and the player allows it. */
  vibrate(pattern: number | number[]): void;
  /** Ends the first-play tutorial for good. */
  finishTutorial(): void;
  /** Draws a frame and renders the HUD again. Moves, events and cues do so by themselves. */
  refresh(): void;
}

/** A pointer in world coordinates. */
export interface Pointer extends Point {
  id: number;
  /** The same point in CSS pixels of the box, which zooming leaves alone. */
  pixel: Point;
  /** A finger or a pen: it has no hover. */
  touch: boolean;
  /** It is over the field, and not over the HUD, which hides whatever a zoomed board has there. */
  inField: boolean;
  /** It came down as the second tap of a double tap. */
  repeat: boolean;
}

/** Turns gestures into moves. It is called only while the game is in play. */
export interface Controls {
  /** A press may also begin outside the field, where it can cost the player nothing. */
  readonly usesWholeBox?: boolean;
  press(pointer: Pointer): void;
  /** A pressed pointer has moved. */
  drag(pointer: Pointer): void;
  release(pointer: Pointer): void;
  hover?(pointer: Pointer): void;
  /** A right-click on the field, while no other button is down. */
  secondaryPress?(pointer: Pointer): void;
  /** `amount` is in pixels, positive towards the user. */
  wheel?(pointer: Pointer, amount: number): void;
  /** Return true to claim the key. Escape and P pause the game unless they are claimed. */
  keyDown(event: KeyboardEvent): boolean;
  /** As `keyDown`, for a key with Control, Command or Alt held. */
  shortcut?(event: KeyboardEvent): boolean;
  keyUp?(event: KeyboardEvent): void;
  /** A gamepad's left stick, each frame until it is back at 0, 0. Without this, the stick presses the arrow keys. */
  tilt?(tilt: Point, seconds: number): void;
  /** The `code`s that the stick presses in place of the arrows, evenly spaced clockwise from up. */
  readonly stickKeys?: string[];
  /** Drops every gesture and held key: on a pause, a right-click, a lost pointer or a new run. */
  cancel(): void;
}

export interface Stat {
  label: Message;
  /** A number is written as the language does. A string is for figures alone, such as a time. */
  value: string | number | Message | TemplateResult;
  /** Draws the eye, as when time is short. */
  urgent?: boolean;
}

export interface Tool {
  label: Message;
  /** An SVG path on a 24 × 24 grid. */
  icon: string;
  /** The key that also works it, as `aria-keyshortcuts` spells it. */
  key?: string;
  badge?: string | number;
  pressed?: boolean;
  disabled?: boolean;
  /** A double tap uses it twice, as suits Undo. */
  repeatable?: boolean;
  /** It can be reached another way, so a box that is too narrow may leave it out. */
  spare?: boolean;
  /** It leads to other levels, so an element with the `daily` attribute leaves it out. */
  opensLevels?: boolean;
  use(): void;
}

export interface Hud {
  /** The top bar. The first is the largest, and the narrowest boxes show only two. */
  stats: Stat[];
  /** Buttons under the field, or beside it in a wide box. */
  tools?: Tool[];
  /** One line under the field: a tutorial step, a hint, a combo. */
  caption?: Message | TemplateResult;
  /** Anything laid exactly over the field, such as a banner. It lets pointers through. */
  overlay?: TemplateResult;
}

export interface HudFigures {
  /** The best score for this setup, this run included. */
  best: number;
  /** The same before this run. */
  previousBest: number;
  /** Whole seconds of play. The HUD renders again each time it changes. */
  time: number;
}

export interface HelpStep {
  /** An SVG path on a 24 × 24 grid. */
  icon: string;
  title: Message;
  text: Message;
  /** Shown only on a device that has keys, or only on one that has touch alone. */
  only?: 'keys' | 'touch';
}

/** What an end screen shows, and what its buttons do. */
export interface EndScreenProps extends Report {
  /** The run is ranked, and beat or equalled the best score of its setup. */
  isBest: boolean;
  /** The best score of its setup, this run included. */
  best: number;
  touchOnly: boolean;
  t: Translate;
  /** In a daily. The screen shows `heading` by its title, and `footer` in place of its own buttons. */
  daily?: { heading: TemplateResult; footer: TemplateResult };
  playAgain: () => void;
  openMenu: () => void;
}

/** A game's own result dialog, for runs that the player has played. */
export interface EndScreen {
  /** Milliseconds from the end of a run until the screen comes. */
  delay: number;
  /** Milliseconds from the end of a run until a fresh tap, Space or Enter plays again. Leave time to read the screen. */
  retryAfter: number;
  /** The dialog lies in `.scrim.ending`, which covers the box. */
  styles: CSSResult;
  /** The dialog's content. It has a heading with the id `title`, and a `.primary` button to take the focus. */
  render(ending: EndScreenProps): TemplateResult;
}

/** What the element offers to a game's level editor. */
export interface EditorHost<State> {
  element: HTMLElement & { shareUrl?: string };
  saves: SaveClient;
  t: Translate;
  /** Of the current run. */
  state: State;
  setup: Setup;
  /** Closes the editor, and plays a level from its start. */
  play: (puzzle: string) => void;
  close: () => void;
}

export interface EditorModule<State> {
  /** Resolves to a dialog that covers the box and renders itself, also at a `languagechange` event. */
  openEditor(host: EditorHost<State>): Promise<HTMLElement>;
}

export type Figure = [label: Message, value: string | number | Message];

export type PadAction = 'move' | 'steer' | 'aim' | 'pick' | 'draw' | 'shoot' | 'erase' | 'zoom' | 'fine';

/** What a game can load after it is playable. */
export interface DeferredParts<State = unknown, Event = GameEvent> {
  soundtrack: Soundtrack<Event>;
  help: HelpStep[];
  /** What How to play lists for a gamepad, beside the tools. By default, `move` and `pick`. */
  padActions?: PadAction[];
  /** In a game with packs: a small picture of each one's boards, by its mode, in the order to list them. */
  previews?: Record<string, TemplateResult>;
  /** By mode: the menu's picture of each expansion, in a 100 × 100 box. */
  covers?: Record<string, SVGTemplateResult>;
  /** In a mode with a map, which then takes the place of the level picker. */
  loadMap?(): Promise<{ map: ModeMap }>;
  /** In a game that plays other people's boards. */
  boards?: {
    /** The current board, as the `puzzle` attribute takes it. */
    format(state: State): Promise<string>;
    /** The same for a pasted text. Rejects with a `GameError` if it cannot be played. */
    check(text: string): Promise<string>;
    /** The text of each board in a pasted text. */
    split(text: string): Promise<string[]>;
    /** For a text that `check` gave: whether it is quickly found to have more than one solution. */
    hasSeveral(text: string): Promise<boolean>;
    /** Adds such a text to the player's boards. */
    keep(t: Translate, saves: SaveClient, text: string): Promise<void>;
  };
  /** In a game with a level editor. Beside `boards`, it is called the studio. */
  loadEditor?(): Promise<EditorModule<State>>;
  endScreen?: EndScreen;
  /** The heading of the result dialog, the rule that gave its stars, and figures to show in place of every metric. */
  describeResult(state: State): { title: Message; starRule?: Message; figures?: Figure[] };
}

/** How one game looks, sounds and takes input. */
export interface Presentation<State = unknown, Event extends GameEvent = GameEvent> {
  view: View<State, Event>;
  controls: Controls;
  /** By the key of the setting that chooses among them. The game's own presentation gives them for its expansions too. */
  looks?: Record<string, LookLoaders>;
  /** For an expansion's HUD. They stay in the element once it has been shown. */
  styles?: CSSResult;
  /** Runs whenever play resumes in the middle of a run. */
  countdown?: Countdown;
  hud(context: HudFigures): Hud;
  /** In a real-time game: neither moves, events nor time change the HUD until the run ends. */
  staticHud?: boolean;
  loadDeferred(): Promise<DeferredParts<State, Event>>;
  /** Loads what draws the current run for paper, in place of the canvas. It is called once a run is ready. */
  loadPrinter?(): Promise<() => Element>;
  /** Loads what only some runs need, before one is shown. Returns a promise only if there is something to wait for. */
  prepare?(state: State, setup: Setup): Promise<void> | undefined;
  /** Another run has become the current one. */
  reset?(state: State): void;
  /** Play has begun or resumed. */
  started?(): void;
  /** Hears every event and cue after the view does, for haptics, announcements and the tutorial. */
  react?(event: Event): void;
  /** True where time costs the player nothing, so that play can go on under the settings panel. */
  playsUnderSettings?(): boolean;
  /** Runs `rules.create`, here or in a worker. */
  create(origin: Origin): State | Promise<State>;
}

/** A part of a game with its own rules and look, whose code loads when it is chosen. */
export interface Expansion<State = unknown, Input = unknown, Event extends GameEvent = GameEvent> {
  rules: Rules<State, Input, Event>;
  createPresentation(context: GameContext<State, Input, Event>): Presentation<State, Event>;
}

/** By the names that the game's `expansionOf` gives. */
export type ExpansionLoaders = Record<string, () => Promise<{ expansion: Expansion }>>;
