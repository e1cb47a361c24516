/** Resolves to whether `text` is on the clipboard, which a frame or a page on plain HTTP may not use. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
