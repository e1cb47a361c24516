import type { EditorHost } from '../../element/presentation.ts';
import type { SaveClient } from '../../element/run/save-client.ts';
import { addStyles } from '../../element/styles/adopt.ts';
import type { BoardState } from '../rules/state.ts';
import type { PuzzleWorkerClient } from '../worker/client.ts';
import { artStyles } from './art.styles.ts';
import { StudioDialog } from './dialog.ts';
import { studioStyles } from './styles.ts';
import type { StudioGame } from './types.ts';

/** An element has a new `SaveClient` for each storage name, and so each name has its own boards. */
const dialogs = new WeakMap<SaveClient, StudioDialog>();

export async function openStudio(
  host: EditorHost<BoardState>,
  game: StudioGame,
  worker: PuzzleWorkerClient,
): Promise<HTMLElement> {
  addStyles(host.element.shadowRoot!, [studioStyles, artStyles]);
  const dialog = dialogs.get(host.saves) ?? new StudioDialog(host, game, worker);
  dialogs.set(host.saves, dialog);
  await dialog.resume(host);
  return dialog.root;
}
