import type { EditorHost } from '../../../element/presentation.ts';
import type { SaveClient } from '../../../element/run/save-client.ts';
import { addStyles } from '../../../element/styles/adopt.ts';
import type { State } from '../rules/state.ts';
import { EditorDialog } from './dialog.ts';
import { editorStyles } from './styles.ts';

/** An element has a new `SaveClient` for each storage name, and so each name has its own levels. */
const dialogs = new WeakMap<SaveClient, EditorDialog>();

export async function openEditor(host: EditorHost<State>): Promise<HTMLElement> {
  addStyles(host.element.shadowRoot!, [editorStyles]);
  const dialog = dialogs.get(host.saves) ?? new EditorDialog(host);
  dialogs.set(host.saves, dialog);
  await dialog.resume(host);
  return dialog.root;
}
