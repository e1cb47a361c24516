import type { EditorHost } from '../../../element/dialogs/editor.ts';
import type { Keeper } from '../../../element/keeper.ts';
import type { State } from '../rules/state.ts';
import { Editor } from './editor.ts';
import { editorStyles } from './styles.ts';

/** An element has a new keeper for each storage name, and so each name has its own levels. */
const editors = new WeakMap<Keeper, Editor>();

export async function openEditor(host: EditorHost<State>): Promise<HTMLElement> {
  const sheets = host.element.shadowRoot!.adoptedStyleSheets;
  if (!sheets.includes(editorStyles.styleSheet!)) sheets.push(editorStyles.styleSheet!);
  const editor = editors.get(host.keeper) ?? new Editor(host);
  editors.set(host.keeper, editor);
  await editor.resume(host);
  return editor.root;
}
