import type { TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import { closeOnBack } from '../history.ts';
import { textButton } from './buttons.ts';

/** Opens a dialog that Back closes. */
export function openModal(dialog: HTMLDialogElement): void {
  if (dialog.open) return;
  dialog.showModal();
  // A dialog that is rendered away while open sends no `close`.
  const removals = new MutationObserver(() => dialog.isConnected || end());
  let end: () => void;
  const ended = new Promise<void>((resolve) => (end = resolve));
  removals.observe(document.body, { childList: true, subtree: true });
  dialog.addEventListener('close', () => end(), { once: true });
  const release = closeOnBack(() => {
    // Otherwise it keeps the answer that it was last closed with.
    dialog.close('');
    return ended;
  });
  void ended.then(() => {
    removals.disconnect();
    release();
  });
}

/** For `ref`, on a dialog that is rendered only while it is open. */
export function showModal(dialog?: Element): void {
  // Lit calls this before the element is in the document.
  if (dialog instanceof HTMLDialogElement) queueMicrotask(() => dialog.isConnected && openModal(dialog));
}

/** A dialog's risky button. It ignores a double click even when that is too slow for `TapGuard`. */
export const riskyButton = (label: Message, proceed: () => void): TemplateResult =>
  textButton(label, (click) => (click.detail > 1 ? click.preventDefault() : proceed()));
