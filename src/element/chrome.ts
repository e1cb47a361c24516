import { mdiClose, mdiPlay } from '@mdi/js';
import { html, type LitElement, nothing, type TemplateResult } from 'lit';
import { GameError } from '../core/errors.ts';
import type { Game, GameEvent } from '../core/game.ts';
import type { Speaker } from '../audio/speaker.ts';
import type { Deck } from './deck.ts';
import type { Page } from './dialogs/context.ts';
import type { Dialogs } from './dialogs/dialogs.ts';
import { hud, iconButton } from './hud.ts';
import { icon } from './icon.ts';
import type { Presentation } from './presentation.ts';
import { unrankedLabel } from './unranked.ts';

export interface ChromeParts<State, Input, Event extends GameEvent> {
  element: LitElement & { challenge: boolean; shareUrl?: string };
  game: Game<State, Input, Event>;
  deck: Deck<State, Input, Event>;
  presentation: Presentation<State, Event>;
  speaker: Speaker<Event>;
  /** Plays on, and gives the board the focus. */
  start: () => void;
  focusBoard: () => void;
  animating: () => boolean;
  changed: () => void;
  warn: (error: GameError) => void;
}

/** All that lies over the canvas. Dialogs and sound load with the first touch, not before. */
export class Chrome<State, Input, Event extends GameEvent> {
  /** An error that play survives. It shows until it is dismissed. */
  notice = '';
  announcement = '';
  dialogs: Dialogs<State, Input, Event> | undefined;
  #loading: Promise<void> | undefined;
  #savingFault: GameError | undefined;

  constructor(private readonly parts: ChromeParts<State, Input, Event>) {}

  async loadDialogs(): Promise<Dialogs<State, Input, Event> | undefined> {
    await (this.#loading ??= this.#load());
    return this.dialogs;
  }

  async open(page: Page): Promise<void> {
    (await this.loadDialogs())?.open(page);
  }

  /** Its notice can be dismissed. A label stays for as long as it holds. */
  showSavingFault(fault: GameError | undefined): void {
    if (fault || this.notice === this.#savingFault?.message) this.notice = fault?.message ?? '';
    this.#savingFault = fault;
  }

  render(): TemplateResult {
    const { deck, game, presentation, start } = this.parts;
    const { session, status, failure } = deck;
    const muted = deck.preferences.values.muted === true;
    const content =
      session && presentation.hud({ best: session.best, record: session.record, time: session.seconds });
    const dialog = this.dialogs?.render();
    const waiting = session && !session.live && !failure && !deck.loading && !dialog;
    const offersPlay = waiting && (status === 'idle' || (!this.dialogs && !this.#loading));
    const unranked = session && !session.playback && !deck.isOnPageRules && unrankedLabel(session.run);
    const labels = [unranked, this.#savingFault && 'Not being saved'].flatMap((label) => label || []);
    return html`
      ${hud(content, labels, status === 'playing', Boolean(dialog), {
        muted,
        openMenu: () => void this.open('menu'),
        openSettings: () => void this.open('settings'),
        toggleMute: () => deck.changeSettings({ muted: !muted }),
      })}
      ${offersPlay ? playButton(session.run.data.tick > 0 ? 'Resume' : 'Play', game.title, start) : nothing}
      ${dialog}
      <div role="alert">${failure || this.notice ? this.#message(failure) : nothing}</div>
      <div class="unseen" role="status">${this.announcement}</div>
    `;
  }

  #message(failure: GameError | undefined): TemplateResult {
    const dismiss = (): void => {
      this.notice = '';
      this.parts.focusBoard();
      this.parts.changed();
    };
    return html`<div class="notice" part="notice">
      <p>${failure?.message ?? this.notice}</p>
      ${failure ? nothing : iconButton('Dismiss', mdiClose, dismiss)}
    </div>`;
  }

  async #load(): Promise<void> {
    const { parts } = this;
    try {
      const [{ Dialogs }, extras] = await Promise.all([
        import('./dialogs/dialogs.ts'),
        parts.presentation.loadDeferred(),
      ]);
      this.dialogs = new Dialogs(parts, extras);
      parts.changed();
      await parts.speaker.load(extras.soundtrack);
    } catch {
      parts.warn(new GameError('load-failed', 'The menus and sound did not load. Check the connection.'));
      this.#loading = undefined;
    }
  }
}

const playButton = (label: string, title: string, start: () => void): TemplateResult =>
  html`<div class="veil">
    <button class="primary" aria-label="${label} ${title}" @click=${start}>${icon(mdiPlay)}${label}</button>
  </div>`;
