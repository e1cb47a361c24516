// What the backup and cloud pages are made of.
import { mdiAlertCircle, mdiCheckCircle, mdiTimerSand } from '@mdi/js';
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import { icon } from '../../element/icon.ts';
import { t } from '../language.ts';
import { appMessages as m } from '../messages/app.ts';
import type { ActionResult } from '../state/action-result.ts';
import { textButton } from './buttons.ts';
import { openModal, riskyButton } from './dialogs.ts';
import './panels.css';

export interface Question {
  /** The button that asks it. */
  action: Message;
  /** That button's name for a screen reader, where several read alike. */
  label?: Message;
  title: Message;
  text: Message;
  /** Paragraphs that follow the text. */
  details?: TemplateResult;
  no: Message;
  yes: Message;
}

export const panel = (path: string, title: Message, text: Message, controls: unknown): TemplateResult => html`
  <section class="panel">
    <h2>${icon(path)}${t(title)}</h2>
    <p class="muted">${t.parts(text)}</p>
    ${controls}
  </section>
`;

export const noticeLine = (path: string, text: Message): TemplateResult =>
  html`${icon(path)}<span>${t.parts(text)}</span>`;

const openDialog = ({ currentTarget }: Event): void =>
  openModal((currentTarget as Element).nextElementSibling as HTMLDialogElement);

/** A button for what cannot be undone, which asks first. The safe answer has the focus. */
export const confirmButton = (question: Question, proceed: () => void): TemplateResult =>
  dialogButton(question, riskyButton(question.yes, proceed));

export const dialogButton = (
  { action, label, title, text, details, no }: Omit<Question, 'yes'>,
  answers: unknown,
): TemplateResult => html`
  <button class="button" aria-label=${label ? t(label) : nothing} @click=${openDialog}>${t(action)}</button>
  <dialog class="sheet" aria-label=${t(title)}>
    <h2>${t(title)}</h2>
    <p>${t(text)}</p>
    ${details}
    <form method="dialog">
      <button class="button filled">${t(no)}</button>
      ${answers}
    </form>
  </dialog>
`;

/** Runs a page's actions, and says how the last one went. */
export class Tasks {
  /** It has no result while it runs, but may say what share of it is done. */
  #last?: { name: string; share?: number; result?: ActionResult };

  constructor(private readonly host: ReactiveControllerHost) {}

  /** For calls to the server, where a second press would make a second account, or spend a code twice. */
  runUnlessBusy(name: string, action: () => Promise<ActionResult>): void {
    if (!this.#last || this.#last.result) void this.run(name, action);
  }

  async run(
    name: string,
    action: (onProgress: (share: number) => void) => Promise<ActionResult>,
  ): Promise<void> {
    const show = (state: { share?: number; result?: ActionResult }): void => {
      this.#last = { name, ...state };
      this.host.requestUpdate();
    };
    show({});
    show({ result: await action((share) => show({ share })) });
  }

  /** How the last action went, if it has one of these names. */
  status(names: string | string[], progressLabel = m.working): TemplateResult {
    const last = this.#last && [names].flat().includes(this.#last.name) ? this.#last : undefined;
    const { message, failed, next }: ActionResult = last?.result ?? { message: m.working };
    const path = last?.result ? (failed ? mdiAlertCircle : mdiCheckCircle) : mdiTimerSand;
    // The bar lies outside the live region, so that a screen reader does not read out each step.
    return html`
      <p class="panel-status" role="status">${last && message ? noticeLine(path, message) : nothing}</p>
      ${last && next ? textButton(next.label, () => this.run(last.name, next.run), 'filled') : nothing}
      ${last?.share ? html`<progress value=${last.share} aria-label=${t(progressLabel)}></progress>` : nothing}
    `;
  }
}
