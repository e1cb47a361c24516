import { mdiHome } from '@mdi/js';
import { html, render, type TemplateResult } from 'lit';
import type { GameEvent } from '../../../core/game.ts';
import type { Settings } from '../../../core/settings.ts';
import type { GameElement } from '../../../element/game-element.ts';
import { icon } from '../../../element/icon.ts';
import { HubElement } from '../../components/hub-element.ts';
import { closeOnBack } from '../../history.ts';
import { t } from '../../language.ts';
import { playMessages as m } from '../../messages/play.ts';
import { currentStorage } from '../../profiles/current.ts';
import { HOME } from '../../route.ts';
import { chooseTheme } from '../../theme.ts';

declare global {
  interface Window {
    /** The settings of the game that is open in the hub. */
    gameConfig?: Readonly<Settings>;
  }
}

export type AnyGameElement = GameElement<unknown, unknown, GameEvent>;

/** One game's element, with what the hub lays around it and in its slots. */
export abstract class GameScreen extends HubElement {
  protected game!: AnyGameElement;
  /** Set while the game has a dialog open. */
  #releaseBack?: () => void;

  constructor() {
    super();
    this.listen('keydown', (event) => this.#resumeOnEscape(event as KeyboardEvent));
  }

  protected abstract slots(): TemplateResult;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    delete window.gameConfig;
    this.#followDialog(false);
  }

  protected createGame(tag: string, attributes: Record<string, string | number>): AnyGameElement {
    const game = (this.game = document.createElement(tag) as AnyGameElement);
    for (const [name, value] of Object.entries({ storage: currentStorage, ...attributes }))
      game.setAttribute(name, String(value));
    game.className = 'game';
    game.addEventListener('game-status', () => this.requestUpdate());
    game.addEventListener('game-dialog', ({ detail }) => this.#followDialog(detail.open && this.isConnected));
    game.addEventListener('game-settings', ({ detail: { settings } }) => {
      if (!this.isConnected) return;
      window.gameConfig = Object.freeze({ ...settings });
      chooseTheme(String(settings.theme));
    });
    return game;
  }

  protected override updated(): void {
    render(
      html`<a slot="home" href=${HOME} aria-label=${t(m.home)}>${icon(mdiHome)}</a>${this.slots()}`,
      this.game,
    );
  }

  #followDialog(isOpen: boolean): void {
    this.#releaseBack?.();
    this.#releaseBack = isOpen ? closeOnBack(() => this.game.closeDialog()) : undefined;
  }

  /** A game leaves Escape to its page at the pause menu. */
  #resumeOnEscape({ key, repeat }: KeyboardEvent): void {
    if (key === 'Escape' && !repeat && !document.querySelector('dialog[open]')) this.game.closeDialog();
  }
}
