/** Hands the browser a file to save. */
export function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the file only once the player has agreed to save it.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}
