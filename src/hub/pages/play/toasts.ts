import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { icon } from '../../../element/icon.ts';
import { t } from '../../language.ts';
import type { Toast } from './reward-toasts.ts';
import './toasts.css';

const SHOWN_FOR = 3200;

/** As a popover it also shows over a game in full screen. */
const showPopover = (toast?: Element): void =>
  queueMicrotask(() => toast?.isConnected && (toast as HTMLElement).showPopover());

/** Shows one toast at a time, beside the board. It takes neither the focus nor a tap. */
export class Toasts {
  readonly #queue: Toast[] = [];

  constructor(private readonly host: ReactiveControllerHost) {}

  add(toast: Toast): void {
    if (this.#queue.push(toast) === 1) this.#show();
  }

  render(): TemplateResult {
    const template = (toast: Toast): TemplateResult =>
      html`<div class="game-toast" popover="manual" ${ref(showPopover)}>
        ${icon(toast.icon)}
        <p><b>${t(toast.title)}</b> <small>${t(toast.text)}</small></p>
      </div>`;
    // Not `keyed`, which does not disconnect the `ref` that it replaces, and so keeps every toast alive.
    return html`<div role="status">${repeat(this.#queue.slice(0, 1), (toast) => toast, template)}</div>`;
  }

  #show(): void {
    this.host.requestUpdate();
    if (this.#queue.length === 0) return;
    setTimeout(() => {
      this.#queue.shift();
      this.#show();
    }, SHOWN_FOR);
  }
}
