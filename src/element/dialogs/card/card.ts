import { mdiClose } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { iconButton } from '../../hud.ts';
import type { Message } from '../../../core/catalogue.ts';
import { common } from '../../../core/messages/common.ts';
import type { Translate } from '../../../core/translate.ts';

interface Card {
  /** Also its CSS class. */
  kind: string;
  title: Message;
  /** Beside the title. */
  aside?: TemplateResult;
  body: TemplateResult;
  close?: () => void;
}

/** A dialog inside the element. A modal `<dialog>` would freeze the host page, so it is not one. */
export function card(t: Translate, { kind, title, aside, body, close }: Card): TemplateResult {
  const dismiss = ({ target, currentTarget }: Event): void => {
    if (target === currentTarget) close?.();
  };
  const dialog = html`<div class="scrim ${kind}" @click=${dismiss}>
    <section part="dialog" role="dialog" aria-labelledby="title">
      <header>
        <h2 id="title">${t(title)}</h2>
        ${aside} ${close ? iconButton(t(common.close), mdiClose, close, 'close') : nothing}
      </header>
      <div class="body">${body}</div>
    </section>
  </div>`;
  return html`${keyed(kind, dialog)}`;
}
