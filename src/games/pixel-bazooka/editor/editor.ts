import type { EditorHost } from '../../../element/presentation.ts';
import type { SaveClient } from '../../../element/save-client.ts';
import type { State } from '../rules/state.ts';
import { Desk } from './desk.ts';
import { editorStyles } from './styles.ts';

/** An element has a new keeper for each storage name, and so each name has its own levels. */
const desks = new WeakMap<SaveClient, Desk>();

export async function openEditor(host: EditorHost<State>): Promise<HTMLElement> {
  const sheets = host.element.shadowRoot!.adoptedStyleSheets;
  if (!sheets.includes(editorStyles.styleSheet!)) sheets.push(editorStyles.styleSheet!);
  const desk = desks.get(host.keeper) ?? new Desk(host);
  desks.set(host.keeper, desk);
  await desk.resume(host);
  return desk.root;
}
