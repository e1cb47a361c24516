import type { TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import { textButton } from './buttons.ts';

/** For `ref`, on a dialog that is rendered only while it is open. */
export function showModal(dialog?: Element): void {
  // Lit calls this before the element is in the document.
  if (dialog instanceof HTMLDialogElement) queueMicrotask(() => dialog.isConnected && dialog.showModal());
}

/** A dialog's risky button. It ignores a double click, since the dialog may open under the second half of one. */
export const riskyButton = (label: Message, proceed: () => void): TemplateResult =>
  textButton(label, (click) => (click.detail > 1 ? click.preventDefault() : proceed()));
