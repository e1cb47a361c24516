import { html, type TemplateResult } from 'lit';
import type { GameEvent } from '../../core/game.ts';
import { hasDailySeed } from '../../core/setup.ts';
import type { ChromeParts } from '../chrome.ts';
import type { EndScreen, DeferredParts } from '../presentation.ts';
import type { Session } from '../session.ts';
import { cardStyles } from './card.styles.ts';
import { chooserStyles } from './choosers.styles.ts';
import type { DialogContext, Page, Sheet } from './context.ts';
import { ending } from './ending.ts';
import { menu, restartLabel } from './menu.ts';
import { Payoff } from './payoff.ts';
import { type Question, question } from './question.ts';
import { result } from './result.ts';
import { resultStyles } from './result.styles.ts';
import { panelStyles } from './settings-panel.styles.ts';
import { sheetFor } from './sheets.ts';
import { solvedStyles } from './solved.styles.ts';

/** Knows which dialog is open, and moves the focus in and out of it. */
export class Dialogs<State, Input, Event extends GameEvent> {
  #page: Page | undefined;
  #sheet: Sheet | undefined;
  #question: Question | undefined;
  /** The page interrupted play, which goes on when it closes. */
  #resumes = false;
  #session: Session<State, Input, Event> | undefined;
  #wasLive = false;
  readonly #payoff: Payoff;
  #shown: Element | null = null;
  #hadFocus = false;

  constructor(
    private readonly parts: ChromeParts<State, Input, Event>,
    private readonly extras: DeferredParts<State, Event>,
  ) {
    this.#payoff = new Payoff(parts.animating, parts.changed);
    const all = [
      cardStyles,
      resultStyles,
      solvedStyles,
      panelStyles,
      chooserStyles,
      extras.endScreen?.styles,
    ];
    const sheets = all.flatMap((styles) => styles?.styleSheet ?? []);
    parts.element.shadowRoot!.adoptedStyleSheets.push(...sheets);
    parts.element.addEventListener('fullscreenchange', parts.changed);
    this.#follow();
  }

  get isOpen(): boolean {
    return this.#shown !== null;
  }

  /** A game with its own end screen plays again at a tap, without waiting for that screen. */
  get offersRetry(): boolean {
    this.#follow();
    const retryAfter = this.#endScreen?.retryAfter ?? Infinity;
    return !this.#page && !this.parts.deck.loading && this.#payoff.sinceEnd > retryAfter;
  }

  get #endScreen(): EndScreen | undefined {
    return this.#session?.over && !this.#session.playback ? this.extras.endScreen : undefined;
  }

  open(page: Page, mode?: string): void {
    const { deck, presentation, changed } = this.parts;
    if (!deck.session) return;
    const playsOn = page === 'settings' && presentation.playsUnderSettings?.();
    this.#resumes = (this.#resumes || deck.session.live) && page !== 'menu';
    if (!playsOn) deck.pause();
    this.#follow();
    this.#page = page;
    this.#sheet = sheetFor(page, this.#context(deck.session), mode);
    changed();
  }

  /** Steps out of the open dialog. Returns false if there is none. */
  back(): boolean {
    if (!this.isOpen) return false;
    if (this.#question) this.#question.answer(false);
    else if (this.#page && this.#page !== 'menu') this.#close();
    else if (this.parts.deck.status === 'paused' && !this.#session?.over) this.parts.start();
    else this.#close();
    return true;
  }

  async restart(newBoard = false): Promise<void> {
    const { deck } = this.parts;
    const session = deck.session!;
    const atStake = !session.over && !session.playback && session.run.report().moves > 0;
    const yes = newBoard ? 'New board' : restartLabel(session);
    const text = 'What you have played here is given up. Your best score is kept.';
    if (!atStake || (await this.#ask({ title: `${yes}?`, text, yes }))) deck.restart(newBoard);
  }

  offerExtra(label: string): Promise<boolean> {
    if (this.parts.element.querySelector(':scope > [slot=no-extra]'))
      return this.#ask({ title: `No ${label} left`, note: html`<slot name="no-extra"></slot>` });
    const { run } = this.parts.deck.session!;
    const cost = hasDailySeed(run.data.origin.setup)
      ? 'An extra one keeps this daily off the leaderboard. It still counts for your streak.'
      : 'With an extra one, this run stops counting. What it has earned so far stays.';
    const text = `You have none left. ${run.ranked ? cost : ''}`;
    const note = html`<slot name="extra"></slot>`;
    return this.#ask({ title: `Take an extra ${label}?`, text, note, yes: 'Take one' });
  }

  render(): TemplateResult | undefined {
    this.#follow();
    const { deck, element } = this.parts;
    const session = this.#session;
    this.#hadFocus = element.matches(':focus-within');
    if (!session || deck.failure || deck.loading) return undefined;
    if (this.#question) return question(this.#question);
    if (this.#page && this.#sheet) return this.#sheet();
    const dialog = this.#menuOrResult(session);
    return dialog && session.playback ? html`<slot name="replay">${dialog}</slot>` : dialog;
  }

  #menuOrResult(session: Session<State, Input, Event>): TemplateResult | undefined {
    const context = this.#context(session);
    if (this.#page === 'menu' || (session.status === 'paused' && !session.over)) return menu(context);
    if (!session.over || this.#payoff.running) return undefined;
    return this.#endScreen ? ending(this.#endScreen, context) : result(context);
  }

  /** Keeps the focus in the game as dialogs come and go, but never takes it from the page. */
  rendered(): void {
    const dialog = this.parts.element.shadowRoot!.querySelector('[role=dialog]');
    const replaced = dialog !== this.#shown;
    this.#shown = dialog;
    if (!replaced || !this.#hadFocus) return;
    if (!dialog) this.parts.focusBoard();
    else dialog.querySelector<HTMLElement>('.primary, .close')?.focus({ preventScroll: true });
  }

  #context(session: Session<State, Input, Event>): DialogContext<State, Input, Event> {
    return {
      ...this.parts,
      session,
      extras: this.extras,
      open: (page, mode) => this.open(page, mode),
      close: () => this.#close(),
      restart: (newBoard) => void this.restart(newBoard),
    };
  }

  /** Closes what belonged to another run, or to a pause that is over. */
  #follow(): void {
    const { session } = this.parts.deck;
    const live = session?.live ?? false;
    const isAnother =
      session !== this.#session && !(session?.replaces && session.replaces === this.#session?.run.data.id);
    if (isAnother || (live && !this.#wasLive)) {
      this.#payoff.reset();
      this.#page = undefined;
      this.#resumes = false;
      this.#question?.answer(false);
    } else if (session?.over && this.#wasLive) {
      this.#payoff.begin(this.#endScreen?.delay);
    }
    this.#session = session;
    this.#wasLive = live;
  }

  #close(): void {
    this.#page = undefined;
    if (this.#resumes) this.parts.start();
    this.#resumes = false;
    this.parts.changed();
  }

  async #ask(wording: Omit<Question, 'answer'>): Promise<boolean> {
    const { deck, changed, start } = this.parts;
    const { session } = deck;
    const resumes = session?.live;
    deck.pause();
    this.#follow();
    const agreed = await new Promise<boolean>((answer) => {
      this.#question = { ...wording, answer };
      changed();
    });
    this.#question = undefined;
    if (resumes && session === deck.session) start();
    changed();
    return agreed;
  }
}
