import { PadListener, type PadTarget } from '../element/gamepad/listener.ts';
import { Menus } from '../element/gamepad/menus.ts';
import type { Press } from '../element/gamepad/presses.ts';
import { controlsIn, modalOf } from '../element/gamepad/tree.ts';
import { goTo } from './history.ts';
import { gameHash, HOME, parseRoute } from './route.ts';
import './gamepad.css';

const TAB_STEPS: Partial<Record<string, number>> = { LB: -1, RB: 1 };

const find = (selector: string): HTMLElement | null => document.querySelector(selector);
const currentPage = (): string => parseRoute(location.hash).page;

function isInView(control: Element): boolean {
  const { top, bottom } = control.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
}

/** The shoulder buttons go through the tabs. */
function turnTab(step: number): void {
  const bar = find('nav.tabs');
  const tabs = bar ? controlsIn(bar) : [];
  tabs[tabs.findIndex((tab) => tab.ariaCurrent !== 'false') + step]?.click();
}

/** Works the app's pages and dialogs by gamepad. A game that has the focus reads the pad itself. */
class HubPad implements PadTarget {
  readonly root = document.documentElement;
  readonly #menus = new Menus(this.root);
  /** The game that was last open, until its card has the focus again. */
  #cameFrom: string | undefined;

  wantsInput(): boolean {
    return true;
  }

  screen(): unknown[] {
    return [currentPage(), this.#modal, this.#gameHasFocus];
  }

  press(press: Press, shift: boolean): void {
    if (this.#gameHasFocus) return;
    const modal = this.#modal;
    const game = find('hub-play > .game');
    const button = press.phase === 'down' && press.button;
    if (modal) return this.#menus.pressInModal(press, shift, modal);
    if (game) return game.focus();
    const root = find('.replay-controls') ?? document.body;
    if (this.#menus.press(press, shift, [root], this.#firstOf) || !button) return;
    if (button === 'B' && currentPage()) goTo(HOME);
    else if (button === 'Start') find('.replay-controls .filled')?.click();
    else if (TAB_STEPS[button]) turnTab(TAB_STEPS[button]);
  }

  /** A popover opens without taking the focus. */
  get #modal(): HTMLElement | undefined {
    return modalOf(document) ?? find('[popover=""]:popover-open') ?? undefined;
  }

  get #gameHasFocus(): boolean {
    return Boolean(find('hub-game .game:focus-within'));
  }

  /** The focus enters at the first game in view, or else at the page's own content. */
  readonly #firstOf = (controls: HTMLElement[]): HTMLElement | undefined => {
    const inView = controls.filter(isInView);
    const preferred = ['.card *', 'main *'];
    return (
      preferred.flatMap((selector) => inView.filter((control) => control.matches(selector)))[0] ??
      inView[0] ??
      controls[0]
    );
  };

  /** Back at the list of games, the focus is where the player left it. */
  keepFocus(): void {
    if (find('hub-game')) this.#cameFrom = find('hub-game .game')?.localName;
    else if (this.#cameFrom) {
      const card = find(`.card a[href="${gameHash(this.#cameFrom)}"]`);
      if (card && this.root.hasAttribute('data-pad')) this.#menus.mover.focus(card);
      this.#cameFrom = undefined;
    }
  }
}

export const startGamepad = (): PadListener => new PadListener(window, new HubPad());
