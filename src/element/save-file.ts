/**
 * - `shared`: the player chose a place in the share sheet.
 * - `downloading`: the browser has the file, and does not say whether the player keeps it.
 * - `cancelled`: the player closed the sheet.
 * - `needsTap`: the sheet opens only within seconds of a tap, so the caller must ask for another.
 * - `failed`: the sheet would not take the file.
 */
export type SaveOutcome = 'shared' | 'downloading' | 'cancelled' | 'needsTap' | 'failed';

export const isHandedOver = (outcome: SaveOutcome): boolean =>
  outcome === 'shared' || outcome === 'downloading';

declare global {
  interface Navigator {
    /** Only WebKit has it. True in the installed app. */
    standalone?: boolean;
  }
}

/** Opens the share sheet. */
export async function shareBySheet(data: ShareData): Promise<SaveOutcome> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    const { name } = error as Error;
    if (name === 'AbortError') return 'cancelled';
    return name === 'NotAllowedError' ? 'needsTap' : 'failed';
  }
}

/** In an installed app on iOS a download may do nothing, and no error says so. A Mac's works. */
export async function saveFile(file: File): Promise<SaveOutcome> {
  if (navigator.standalone && navigator.maxTouchPoints > 0) return shareBySheet({ files: [file] });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  // Safari reads the file only once the player has agreed to save it.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
  return 'downloading';
}
