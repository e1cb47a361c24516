import { shareBySheet } from './save-file.ts';

/** With a mouse, the clipboard is handier than the sheet. */
export const prefersSheet = (): boolean => 'share' in navigator && matchMedia('(pointer: coarse)').matches;

/** Resolves to false where there is no share sheet for it. Closing the sheet counts as done. */
export async function offerSheet(data: ShareData): Promise<boolean> {
  const outcome = await shareBySheet(data);
  return outcome === 'shared' || outcome === 'cancelled';
}
