import { saveMessages } from '../../element/messages/export.ts';
import { isHandedOver, saveFile } from '../../element/save-file.ts';
import { appMessages } from '../messages/app.ts';
import type { ActionResult } from '../state/action-result.ts';

/** Saves a file, and says how it went. One that took too long to make is kept for another tap. */
export async function saveAction(file: File): Promise<ActionResult> {
  const outcome = await saveFile(file);
  return {
    message: saveMessages[outcome]({ file: file.name }),
    failed: !isHandedOver(outcome),
    ...(outcome === 'needsTap' && { next: { label: appMessages.saveFile, run: () => saveAction(file) } }),
  };
}
