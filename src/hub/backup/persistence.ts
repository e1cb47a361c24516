/** Asks the browser never to clear the arcade's storage by itself. Resolves to whether it has agreed. */
export async function keepStorage(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    // Only a secure page may ask.
    return false;
  }
}
