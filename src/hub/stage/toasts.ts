import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { icon } from '../../element/icon.ts';
import type { News } from './news.ts';
import './toasts.css';

const SHOWN_FOR = 3200;

/** As a popover it also shows over a game in full screen. */
const lift = (toast?: Element): void =>
  queueMicrotask(() => toast?.isConnected && (toast as HTMLElement).showPopover());

/** Shows news one piece at a time, beside the board. It takes neither the focus nor a tap. */
export class Toasts {
  readonly #queue: News[] = [];

  constructor(private readonly host: ReactiveControllerHost) {}

  add(news: News): void {
    if (this.#queue.push(news) === 1) this.#show();
  }

  render(): TemplateResult {
    const [news] = this.#queue;
    const toast =
      news &&
      html`<div class="news" popover="manual" ${ref(lift)}>
        ${icon(news.icon)}
        <p><b>${news.title}</b> <small>${news.text}</small></p>
      </div>`;
    return html`<div role="status">${toast ? keyed(news, toast) : nothing}</div>`;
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
