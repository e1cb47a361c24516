const succeeds = async (write: () => Promise<void>): Promise<boolean> => {
  try {
    await write();
    return true;
  } catch {
    return false;
  }
};

/**
 * Resolves to whether `text` is on the clipboard, which a frame or a page on plain HTTP may not use. WebKit allows a
 * write only during the click, so call this before any `await`, with a promise if the text is not ready.
 * If that promise rejects, so does this, and the clipboard is left alone.
 */
export async function copy(text: string | Promise<string>): Promise<boolean> {
  if (typeof text !== 'string') {
    const blob = text.then((ready) => new Blob([ready], { type: 'text/plain' }));
    // The `await` below reports it, also where no item takes the blob.
    blob.catch(() => {});
    if (await succeeds(() => navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })])))
      return true;
    // Firefox before 127 has no `ClipboardItem`, and allows a late write.
    return copy(await text);
  }
  return succeeds(() => navigator.clipboard.writeText(text));
}
